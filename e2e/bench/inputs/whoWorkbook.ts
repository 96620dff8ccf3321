import { existsSync, readFileSync } from 'node:fs';
import { sharedPath } from '@amc-portal/tooling/sharedData';
import { read, utils, type WorkBook } from '@e965/xlsx';
import type { Sales, SalesLine } from './inventSales';
import { populationTable, writeWorkbook, type Table } from './longTable';

const TEMPLATE = sharedPath('data/who-template-blank.xlsx');

export const hasWhoTemplate = existsSync(TEMPLATE);

function tableOf(workbook: WorkBook, name: string): Table {
  return utils.sheet_to_json(workbook.Sheets[name] ?? {}, { header: 1, blankrows: false });
}

function productTable(header: Table, { lines }: Sales): Table {
  const [years = [], columns = []] = header;
  const cellOf = (line: SalesLine, column: string, position: number): Table[number][number] => {
    const sold = line.years.find(({ year }) => year === Number(years[position]));
    if (column === 'COMMUNITY_PACKAGES') return sold?.community;
    return column === 'HOSPITAL_PACKAGES' ? sold?.hospital : line.cells[column];
  };
  const rows = lines.map((line) => columns.map((column, at) => cellOf(line, String(column), at)));
  return [...header, ...rows];
}

/** Says yes for the strata that the sales fill. */
function availabilityTable([header = [], ...strata]: Table, { country }: Sales): Table {
  const answered = strata.map(([, atcClass, sector, level]) => {
    const answer = sector === 'GLOBAL' || level === 'TOTAL' ? 'NO' : 'YES';
    return [country, atcClass, sector, level, ...header.slice(4).map(() => answer)];
  });
  return [header, ...answered];
}

export function writeWhoWorkbook(file: string, sales: Sales): Promise<void> {
  const template = read(readFileSync(TEMPLATE));
  const tables = {
    'Product Data': productTable(tableOf(template, 'Product Data'), sales),
    'Population Data': populationTable(sales),
    'Availability Data': availabilityTable(tableOf(template, 'Availability Data'), sales),
  };
  return writeWorkbook(file, tables, template);
}
