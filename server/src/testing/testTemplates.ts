import * as XLSX from '@e965/xlsx';
import { OfficeZip } from '../platform/spreadsheets/zip';

const LEVELS = ['TOTAL', 'COMMUNITY', 'HOSPITAL'];
const PRODUCT_HEADERS = [
  ...['STATUS', 'STATUS MESSAGES', 'COUNTRY', 'PRODUCT_ID', 'LABEL', 'PACKSIZE', 'ROUTE_ADMIN'],
  ...['STRENGTH', 'STRENGTH_UNIT', 'CONCENTRATION_VOLUME', 'VOLUME', 'ATC5', 'SALT', 'COMBINATION'],
  'SECTOR',
];

export function workbookFile(sheets: Record<string, unknown[][]>, Names: XLSX.DefinedName[] = []) {
  const workbook = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(workbook, XLSX.utils.aoa_to_sheet(rows), name);
  workbook.Workbook = { Names };
  return new File([XLSX.write(workbook, { type: 'buffer', bookType: 'xlsx' })], 'copy.xlsx');
}

/** The three sheets of WHO's workbook that hold data, with columns for 2022 alone. */
export const WHO_SHEETS = {
  'Availability Data': [['COUNTRY', 'ATC CLASS', 'SECTOR', 'LEVEL', 2022]],
  'Population Data': [['COUNTRY', 'YEAR', 'ANTIMICROBIAL CLASS', 'SECTOR', ...LEVELS]],
  'Product Data': [
    [...PRODUCT_HEADERS.map(() => null), 2022, 2022, 2022],
    [...PRODUCT_HEADERS, ...LEVELS.map((level) => `${level}_PACKAGES`)],
  ],
};

/** The filled rows of a sheet, from a row (counted from 0) on. */
export function sheetRows(bytes: Buffer, name: string, from = 0) {
  const sheet = XLSX.read(bytes).Sheets[name] ?? {};
  const options = { header: 1, range: from, defval: null, blankrows: false } as const;
  return XLSX.utils.sheet_to_json<unknown[]>(sheet, options);
}

/** The parts of a workbook that are new, gone or not byte for byte the same. */
export async function changedParts(before: File, after: Buffer) {
  const old = await (await OfficeZip.open(Buffer.from(await before.arrayBuffer()))).readAll();
  const parts = await (await OfficeZip.open(after)).readAll();
  const paths = [...new Set([...old.keys(), ...parts.keys()])];
  return paths.filter((path) => !parts.get(path)?.equals(old.get(path) ?? Buffer.of())).sort();
}
