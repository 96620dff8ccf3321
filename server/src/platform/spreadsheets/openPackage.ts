import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { XLSX_TYPE } from '../http/xlsx';
import { FileTooLarge, UnreadableFile } from './errors';
import { patchSheet } from './patchSheet';
import type { SheetEdit } from './patchSheet';
import { elementsOf, relationsOf } from './scanXlsx';
import { unpackZip } from './unpackZip';
import { localName, walkXml } from './walkXml';

/** An xlsx or xlsm file whose sheets can be filled without touching its other parts. */
export interface WorkbookPackage {
  extension: 'xlsx' | 'xlsm';
  contentType: string;
  sheetNames: string[];
  /** What each defined name stands for, such as `Metadata!$C$4`. */
  definedNames: Map<string, string>;
  fill(edits: readonly SheetEdit[]): Promise<Uint8Array>;
}

const XLSM_TYPE = 'application/vnd.ms-excel.sheet.macroEnabled.12';
const CONTENT_TYPES = '[content_types].xml';

/** The parts' names as they are spelt. Null for a file that is no zip. */
async function listParts(bytes: Buffer, maxBytes: number): Promise<string[] | null> {
  const names: string[] = [];
  let size = 0;
  try {
    for await (const entry of (await fromBufferPromise(bytes)).eachEntry()) {
      names.push(entry.fileName);
      size += entry.uncompressedSize;
    }
  } catch {
    return null;
  }
  if (size > maxBytes) throw new FileTooLarge('unzipped');
  return names.filter((name) => !name.endsWith('/'));
}

function readDefinedNames(workbook: Buffer): Map<string, string> {
  const names = new Map<string, string>();
  let current: string | undefined;
  walkXml(workbook.toString(), {
    open: (tag, { name }) => (current = localName(tag) === 'definedName' ? name : undefined),
    text: (text) => current && names.set(current, (names.get(current) ?? '') + text),
    close: () => (current = undefined),
  });
  return names;
}

/** Excel calls a file damaged if its chain lists a formula that is gone, and rebuilds a missing chain. */
function dropCalcChain(parts: Map<string, Buffer>, chain: string): void {
  parts.delete(chain);
  for (const [path, part] of parts) {
    if (path !== CONTENT_TYPES && !path.endsWith('.rels')) continue;
    const xml = part.toString();
    const kept = xml.replace(/<([\w:]+)\s[^<>]*>(?:<\/\1>)?/g, (tag) =>
      tag.includes('calcChain') ? '' : tag,
    );
    if (kept !== xml) parts.set(path, Buffer.from(kept));
  }
}

/** Null for any other kind of file. Throws `UnreadableFile` or `FileTooLarge`. */
export async function openPackage(
  bytes: Buffer,
  maxUnzippedBytes: number,
): Promise<WorkbookPackage | null> {
  const names = await listParts(bytes, maxUnzippedBytes);
  if (!names) return null;
  const { parts } = await unpackZip(bytes);
  const main = relationsOf(parts, '').find(({ type }) => type === 'officeDocument')?.path ?? '';
  const workbook = main.endsWith('.xml') ? parts.get(main) : undefined;
  const types = parts.get(CONTENT_TYPES);
  const hasMacros = Boolean(types?.includes('sheet.macroEnabled.main'));
  if (!workbook || !(hasMacros || types?.includes('spreadsheetml.sheet.main'))) return null;

  const relations = relationsOf(parts, main);
  const pathOfSheet = new Map(
    elementsOf(workbook, 'sheet').map((tab) => {
      const id = Object.entries(tab).find(([name]) => name.endsWith(':id'))?.[1];
      return [tab.name ?? '', relations.find((one) => one.id === id)?.path ?? ''];
    }),
  );

  return {
    extension: hasMacros ? 'xlsm' : 'xlsx',
    contentType: hasMacros ? XLSM_TYPE : XLSX_TYPE,
    sheetNames: [...pathOfSheet.keys()],
    definedNames: readDefinedNames(workbook),
    fill(edits) {
      const filled = new Map(parts);
      const chain = relations.find(({ type }) => type === 'calcChain');
      for (const edit of edits) {
        const path = pathOfSheet.get(edit.sheet) ?? '';
        const part = filled.get(path);
        if (!part) throw new UnreadableFile('cut_off');
        const { xml, lostFormulas } = patchSheet(part.toString(), edit);
        filled.set(path, Buffer.from(xml));
        if (lostFormulas && chain) dropCalcChain(filled, chain.path);
      }
      const zip = new ZipFile();
      for (const name of new Set(names)) {
        const part = filled.get(name.toLowerCase());
        if (part) zip.addBuffer(part, name);
      }
      zip.end();
      return buffer(zip.outputStream);
    },
  };
}
