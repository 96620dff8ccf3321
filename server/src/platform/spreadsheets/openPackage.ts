import { XLSX_TYPE } from '../http/xlsx';
import { UnreadableFile } from './errors';
import { patchSheet } from './patchSheet';
import type { SheetEdit } from './patchSheet';
import { findWorkbook, readOutline } from './xlsx/readOutline';
import { OfficeZip } from './zip';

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
  const zip = await OfficeZip.open(bytes, maxUnzippedBytes).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return null;
    throw error;
  });
  if (!zip) return null;
  const parts = await zip.readAll();
  const types = parts.get(CONTENT_TYPES);
  const hasMacros = Boolean(types?.includes('sheet.macroEnabled.main'));
  if (!hasMacros && !types?.includes('spreadsheetml.sheet.main')) return null;

  const { tabs, relations, definedNames } = await readOutline(zip, await findWorkbook(zip));
  const pathOfSheet = new Map(tabs.map(({ name, path }) => [name, path]));

  return {
    extension: hasMacros ? 'xlsm' : 'xlsx',
    contentType: hasMacros ? XLSM_TYPE : XLSX_TYPE,
    sheetNames: [...pathOfSheet.keys()],
    definedNames,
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
      return zip.repack(filled);
    },
  };
}
