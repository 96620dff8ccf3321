import {
  ATC_CLASSES,
  cellText,
  coveredStrata,
  findHeaderRow,
  groupBy,
  LEVELS,
  listProducts,
  stratumText,
} from '@amc-portal/amc-core';
import type { Cell, Sheet, YearSale } from '@amc-portal/amc-core';
import { ApiError } from '../../platform';
import type { SheetEdit, WrittenCell } from '../../platform';
import { productCells, sumOf, tidy } from './productCells';

export const WORKBOOK_SHEETS = ['Product Data', 'Availability Data', 'Population Data'] as const;

const LEVEL_WORDS = { T: 'TOTAL', C: 'COMMUNITY', H: 'HOSPITAL' };
const SECTOR_WORDS = { GLO: 'GLOBAL', PUB: 'PUBLIC', PRI: 'PRIVATE' };
const PACKAGES = LEVELS.map((level) => `${LEVEL_WORDS[level]}_PACKAGES`);
const PRODUCT_COLUMNS = [
  ...['COUNTRY', 'PRODUCT_ID', 'LABEL', 'PACKSIZE', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT'],
  ...['CONCENTRATION_VOLUME', 'VOLUME', 'ATC5', 'SALT', 'COMBINATION', 'SECTOR', ...PACKAGES],
];

export interface WorkbookContent {
  country: string;
  sales: readonly YearSale[];
  /** Stands in each product's STATUS MESSAGES, which WHO's tool does not read. */
  remark: string;
}

interface Block {
  name: string;
  headerRow: number;
  /** The name of each column. */
  columns: string[];
  above: readonly Cell[];
}

const columnName = (cell: Cell): string => cellText(cell).toUpperCase().replace(/\s+/g, '_');

function openBlock(sheets: readonly Sheet[], name: string, required: string[]): Block {
  const rows = sheets.find((sheet) => sheet.name === name)?.rows ?? [];
  const headerRow = findHeaderRow(rows, required)?.index ?? 0;
  const columns = Array.from(rows[headerRow] ?? [], columnName);
  const column = required.find((one) => !columns.includes(one));
  if (column) throw columnMissing(name, column);
  return { name, headerRow, columns, above: rows[headerRow - 1] ?? [] };
}

function columnMissing(sheet: string, column: string): ApiError {
  return new ApiError(422, 'who_column_missing', { sheet, column }, { field: 'workbook_file' });
}

/** A column whose name is repeated is filled once. */
function toEdit(
  { name, headerRow, columns }: Block,
  lines: Record<string, WrittenCell>[],
  headers: SheetEdit['headers'] = [],
): SheetEdit {
  const names = columns.map((one, index) => (columns.indexOf(one) === index ? one : ''));
  const rows = lines.map((line) => names.map((column) => line[column]));
  return { sheet: name, firstRow: headerRow + 1, rows, headers };
}

const yearsOf = (sales: readonly YearSale[]): number[] =>
  [...new Set(sales.map(({ year }) => year))].sort((a, b) => a - b);

/** Names the packages columns with their years, and adds the years that the copy lacks. */
function datePackagesColumns(block: Block, years: number[]): SheetEdit['headers'] {
  const { name, headerRow, columns, above } = block;
  let over = '';
  columns.forEach((column, index) => {
    // A year that is merged over its three columns stands in the first alone.
    over = cellText(above[index]) || over;
    if (!PACKAGES.includes(column)) return;
    if (!/^\d{4}$/.test(over)) throw columnMissing(name, `${column} ${years.join(', ')}`);
    columns[index] = `${column} ${over}`;
  });
  while (columns.length < above.length) columns.push('');
  return years.flatMap((year) =>
    PACKAGES.filter((one) => !columns.includes(`${one} ${year}`)).flatMap((value) => {
      const column = columns.push(`${value} ${year}`) - 1;
      return [
        { row: headerRow - 1, column, value: year },
        { row: headerRow, column, value },
      ];
    }),
  );
}

function productData(sheets: readonly Sheet[], content: WorkbookContent): SheetEdit {
  const block = openBlock(sheets, 'Product Data', PRODUCT_COLUMNS);
  const headers = datePackagesColumns(block, yearsOf(content.sales));
  const lines = listProducts(content.sales).flatMap(({ id, product, sales }) =>
    [...groupBy(sales, ({ sector }) => sector)].map(([sector, own]) => {
      const line = productCells(id, product);
      const cells = groupBy(own, ({ level, year }) => `${LEVEL_WORDS[level]}_PACKAGES ${year}`);
      for (const [column, some] of cells) line[column] = sumOf(some.map((one) => one.packages));
      return { ...line, STATUS_MESSAGES: content.remark, COUNTRY: content.country, SECTOR: sector };
    }),
  );
  return toEdit(block, lines, headers);
}

function availabilityData(
  sheets: readonly Sheet[],
  { country, sales }: WorkbookContent,
): SheetEdit {
  const block = openBlock(sheets, 'Availability Data', ['COUNTRY', 'ATC_CLASS', 'SECTOR', 'LEVEL']);
  const { headerRow: row, columns } = block;
  const headers = yearsOf(sales)
    .filter((year) => !columns.includes(String(year)))
    .map((year) => ({ row, column: columns.push(String(year)) - 1, value: year }));
  const years = columns.filter((column) => /^\d{4}$/.test(column));
  const held = new Set(sales.map((sale) => `${sale.year} ${sale.atcClass} ${stratumText(sale)}`));

  const lines = ATC_CLASSES.flatMap((atcClass) =>
    (['GLO', 'PUB', 'PRI'] as const).flatMap((sector) =>
      LEVELS.map((level) => {
        const place = `${atcClass} ${stratumText({ sector, level })}`;
        return {
          COUNTRY: country,
          ATC_CLASS: atcClass,
          SECTOR: SECTOR_WORDS[sector],
          LEVEL: LEVEL_WORDS[level],
          ...Object.fromEntries(years.map((y) => [y, held.has(`${y} ${place}`) ? 'YES' : 'NO'])),
        };
      }),
    ),
  );
  return toEdit(block, lines, headers);
}

/** Each line names its class, so that a class without a population borrows no other's. */
function populationData(sheets: readonly Sheet[], { country, sales }: WorkbookContent): SheetEdit {
  const required = ['COUNTRY', 'YEAR', 'ANTIMICROBIAL_CLASS', 'SECTOR'];
  const block = openBlock(sheets, 'Population Data', [...required, ...Object.values(LEVEL_WORDS)]);
  const lines = new Map<string, Record<string, WrittenCell>>();
  for (const { year, atcClass, sector, level, population } of coveredStrata(sales)) {
    if (population === null) continue;
    const key = `${year} ${atcClass} ${sector}`;
    const place = { COUNTRY: country, YEAR: year, ANTIMICROBIAL_CLASS: atcClass, SECTOR: sector };
    lines.set(key, { ...place, ...lines.get(key), [LEVEL_WORDS[level]]: tidy(population) });
  }
  const ordered = [...lines].sort(([a], [b]) => (a < b ? -1 : 1));
  return toEdit(
    block,
    ordered.map(([, line]) => line),
  );
}

/** All that stood below the three sheets' headers gives way, so that no old figure joins ours. */
export function workbookEdits(sheets: readonly Sheet[], content: WorkbookContent): SheetEdit[] {
  return [productData, availabilityData, populationData].map((fill) => fill(sheets, content));
}
