import { posix } from 'node:path';
import { UnreadableFile } from '../errors';
import type { OfficeZip } from '../zip';
import { isTrue, scanPart, unescapeText } from './scanPart';

interface Relation {
  id: string | undefined;
  type: string;
  path: string;
}

/** What a workbook says of itself and of its parts. */
export interface Outline {
  tabs: { name: string; path: string; isHidden: boolean }[];
  relations: Relation[];
  /** What each defined name stands for, such as `Metadata!$C$4`. */
  definedNames: Map<string, string>;
  date1904: boolean;
  /** The writer calculated nothing, saved 0 for every formula and asked for a recount. */
  hasStandIns: boolean;
}

async function readRelations(zip: OfficeZip, owner: string): Promise<Relation[]> {
  const { dir, base } = posix.parse(owner);
  const path = posix.join(dir, '_rels', `${base}.rels`);
  const relations: Relation[] = [];
  if (!zip.has(path)) return relations;
  await scanPart(zip, path, {
    open(name, xml) {
      if (name !== 'Relationship') return;
      const target = (xml.attribute('Target') ?? '').replaceAll('\\', '/');
      relations.push({
        id: xml.attribute('Id'),
        type: posix.basename(xml.attribute('Type') ?? ''),
        path: posix.resolve('/', dir, target).slice(1).toLowerCase(),
      });
    },
  });
  return relations;
}

export async function findWorkbook(zip: OfficeZip): Promise<string> {
  const main = (await readRelations(zip, '')).find(({ type }) => type === 'officeDocument');
  return main?.path ?? 'xl/workbook.xml';
}

export async function readOutline(zip: OfficeZip, workbook: string): Promise<Outline> {
  if (!zip.has(workbook)) throw new UnreadableFile('archive');
  const relations = await readRelations(zip, workbook);
  const pathOfId = new Map(relations.map(({ id, path }) => [id, path]));
  const tabs: Outline['tabs'] = [];
  const definedNames = new Map<string, string>();
  let [date1904, hasStandIns] = [false, false];
  let defined: string | undefined;
  await scanPart(zip, workbook, {
    open(name, xml) {
      if (name === 'extLst') xml.skip();
      else if (name === 'workbookPr') date1904 = isTrue(xml.attribute('date1904'));
      else if (name === 'calcPr') hasStandIns = isTrue(xml.attribute('fullCalcOnLoad'));
      else if (name === 'definedName') defined = xml.attribute('name');
      else if (name === 'sheet') {
        const id = xml.attribute(xml.attributeNames().find((one) => one.endsWith(':id')) ?? 'id');
        const path = pathOfId.get(id) ?? '';
        tabs.push({
          name: unescapeText(xml.attribute('name') ?? `Sheet${tabs.length + 1}`),
          path: zip.has(path) ? path : `xl/worksheets/sheet${tabs.length + 1}.xml`,
          isHidden: /hidden/i.test(xml.attribute('state') ?? ''),
        });
      }
    },
    text: (xml) =>
      defined && definedNames.set(defined, (definedNames.get(defined) ?? '') + xml.text()),
    close: () => (defined = undefined),
  });
  if (tabs.length === 0) throw new UnreadableFile('archive');
  // A part under two tabs would count twice.
  if (new Set(tabs.map(({ path }) => path)).size < tabs.length) throw new UnreadableFile('cut_off');
  return { tabs, relations, definedNames, date1904, hasStandIns };
}
