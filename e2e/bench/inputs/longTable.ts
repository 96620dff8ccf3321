import { writeFile } from 'node:fs/promises';
import { utils, write, type WorkBook } from '@e965/xlsx';
import { POPULATION, type Cells, type Sales } from './inventSales';

export type Table = Cells[string][][];

// With INGREDIENTS as well, 500,000 rows would pass the limit of 50 MiB.
const PRODUCT = [
  ...['COUNTRY', 'PRODUCT_ID', 'LABEL', 'PACKSIZE', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT'],
  ...['CONCENTRATION_VOLUME', 'VOLUME', 'ATC5', 'SALT', 'COMBINATION'],
];
const DETAILS = ['PAEDIATRIC_PRODUCT', 'FORM', 'PRODUCT_NAME', 'MANUFACTURER_COUNTRY'];
const DESCRIPTION = [...PRODUCT, ...DETAILS, 'SECTOR'];
const SALES = ['YEAR', 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'];

/** Has the long table read as a supplier's would be, with the search for totals among its lines. */
export const LONG_TABLE_MAPPING = JSON.stringify({
  columns: Object.fromEntries([...PRODUCT, 'SECTOR', ...SALES].map((field) => [field, field])),
  constants: {},
  quantity_unit: 'packages',
});

/** Year after year, as when each year's sales are pasted under the last. */
export function longTable({ years, lines }: Sales): Table {
  const rows = years.flatMap((year, index) =>
    lines.map(({ cells, years: sold }) => [
      ...DESCRIPTION.map((column) => cells[column]),
      year,
      sold[index]?.community,
      sold[index]?.hospital,
    ]),
  );
  return [[...DESCRIPTION, ...SALES], ...rows];
}

export function populationTable({ country, years }: Sales): Table {
  return [
    ['COUNTRY', 'YEAR', 'ANTIMICROBIAL CLASS', 'SECTOR', 'TOTAL', 'COMMUNITY', 'HOSPITAL'],
    ...years.map((year) => [country, year, undefined, undefined, POPULATION]),
  ];
}

/** Compressed and with shared strings, as Excel saves it. Each table takes its sheet's place. */
export async function writeWorkbook(
  file: string,
  tables: Record<string, Table>,
  workbook: WorkBook = utils.book_new(),
): Promise<void> {
  for (const [name, table] of Object.entries(tables)) {
    if (!workbook.SheetNames.includes(name)) workbook.SheetNames.push(name);
    workbook.Sheets[name] = utils.aoa_to_sheet(table, { dense: true });
  }
  await writeFile(file, write(workbook, { type: 'buffer', compression: true, bookSST: true }));
}

export function writeLongXlsx(file: string, sales: Sales): Promise<void> {
  return writeWorkbook(file, {
    Sales: longTable(sales),
    'Population Data': populationTable(sales),
  });
}

export function writeLongCsv(file: string, sales: Sales): Promise<void> {
  return writeFile(file, longTable(sales).join('\r\n'));
}
