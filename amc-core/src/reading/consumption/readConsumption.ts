import type { Finding } from '../../findings/finding';
import type { Population } from '../../population/population';
import type { SkippedSale, SaleRow } from '../../rows/row';
import type { DecimalMark, Sheet } from '../../sheets/sheet';
import { detectDecimalMark, type NumberColumns } from '../cells/detectDecimalMark';
import { LineReader } from '../cells/LineReader';
import { chooseCountry, countryAt, openExtract } from '../extract/extractTable';
import { readExtract, type Extract } from '../extract/readExtract';
import { FindingList } from '../FindingList';
import { reportPartMonths } from '../periods/partMonths';
import type { LineAccount } from '../lineAccount';
import { readIndexYear } from '../reference/readIndexYear';
import { positionsOf, type Table } from '../table/table';
import { MEASURE_COLUMNS } from './columns';
import { findDataTable, type ConsumptionLayout } from './findDataTable';
import type { ConsumptionOptions } from './options';
import type { PackagesGroup } from './packagesColumns';
import { readAvailability } from './readAvailability';
import { openPopulationTable, POPULATION_COLUMNS, readPopulations } from './readPopulations';
import { readProductRows } from './readProductRows';
import { readSubstanceRows } from './readSubstanceRows';
import { createRowContext } from './rowContext';
import { sortOwnLines } from './sortOwnLines';

export interface ConsumptionFile {
  /** Null if no table was found. */
  layout: ConsumptionLayout | null;
  /** The rows without errors. If `findings` has any error, the file is to be refused whole. */
  rows: SaleRow[];
  /** Lines that the country has chosen not to count. */
  skipped: SkippedSale[];
  /** Absent where no table could be read. */
  account?: LineAccount;
  populations: Population[];
  /** The year of the index that the file carries, if it does. */
  indexYear: number | null;
  /** Present for one of the portal's own extracts. */
  extract?: Extract;
  findings: Finding[];
}

function detectMark(
  table: Table,
  groups: readonly PackagesGroup[],
  populationTable: Table | null,
): DecimalMark | null {
  const measures = positionsOf(table, MEASURE_COLUMNS);
  const byLevel = groups.flatMap(({ positions }) => Object.values(positions));
  const counts = [...byLevel, ...positionsOf(table, ['PACKAGES', 'DDD'])];
  const sources: NumberColumns[] = [{ table, measures, counts }];
  if (populationTable) {
    const people = positionsOf(populationTable, POPULATION_COLUMNS);
    sources.push({ table: populationTable, measures: [], counts: people });
  }
  return detectDecimalMark(sources);
}

export function reportNoData(
  sheet: Sheet,
  rows: readonly SaleRow[],
  { year }: ConsumptionOptions,
  findings: FindingList,
): void {
  if (findings.errorCount > 0 || rows.some((row) => row.levels.length > 0)) return;
  if (year === undefined) findings.add('no_data', { sheet: sheet.name });
  else findings.add('no_data', { sheet: sheet.name }, { year }, 'year');
}

/** Reads WHO's workbook, a long product table, a substance table or an extract, and checks every cell. */
export function readConsumption(
  given: readonly Sheet[],
  options: ConsumptionOptions,
): ConsumptionFile {
  const findings = new FindingList();
  const extracts = given.map(openExtract);
  const sheets = given.map((sheet, index) => extracts[index]?.sheet ?? sheet);
  const indexYear = readIndexYear(sheets);
  const { layout, table, groups } = findDataTable(sheets, options, findings);
  const results = extracts.find((one) => one?.sheet === table?.sheet)?.results;
  const chosen = table && results && chooseCountry(table, options, findings);
  if (!table || chosen === null)
    return { layout, rows: [], skipped: [], populations: [], indexYear, findings: findings.items };

  const otherSheets = sheets.filter((sheet) => sheet !== table.sheet);
  const isAvailable = readAvailability(otherSheets, options, findings);
  const populationTable = openPopulationTable(otherSheets, findings);
  const mark = options.decimalMark ?? detectMark(table, groups, populationTable);
  const amounts =
    layout === 'substances'
      ? positionsOf(table, ['DDD'])
      : [
          ...groups.flatMap(({ positions }) => Object.values(positions)),
          ...positionsOf(table, ['PACKAGES']),
        ];
  const sorting = { ...options, isExtract: chosen !== undefined };
  const book = sortOwnLines(table, [...new Set(amounts)], sorting, mark, findings);
  const lines = book
    .keep(
      table.totals?.length
        ? [...new Set([...table.lines, ...book.indexes])].sort((a, b) => a - b)
        : table.lines,
    )
    .filter((index) => {
      const isOwn = !chosen || (countryAt(table, index) ?? chosen.country) === chosen.country;
      if (!isOwn) book.passed.set(index + 1, { part: 'filtered', reason: 'country' });
      return isOwn;
    });
  book.forgetColumns();
  const columns = new Map([...table.columns, ...(results ?? [])]);
  const reader = new LineReader({ ...table, columns, lines }, findings, mark);
  const context = createRowContext(reader, options, isAvailable, book.passed);
  const isSubstances = layout === 'substances';
  // After a fault in the headers, the caller may try the same sheets with a mapping.
  const onLineDone = findings.errorCount === 0 ? options.onLineDone : undefined;
  const extracted =
    chosen && readExtract(context, chosen, isSubstances ? 'substances' : groups, findings);
  const rows: SaleRow[] =
    extracted?.rows ??
    (isSubstances
      ? readSubstanceRows(context, findings)
      : readProductRows(context, groups, onLineDone));

  const years = new Set<number>();
  for (const row of rows) years.add(row.year);
  const populations = populationTable
    ? readPopulations(new LineReader(populationTable, findings, mark), options.country, years)
    : (extracted?.populations ?? []);

  reportNoData(table.sheet, rows, options, findings);
  reportPartMonths(rows, findings);
  const headerRows = [...(layout === 'workbook' ? [table.headerIndex] : []), table.headerIndex + 1];
  const account = { sheets: [book.account(headerRows)], statedTotal: book.statedTotal };
  const extract = extracted?.extract;
  return {
    layout,
    rows,
    skipped: [],
    account,
    populations,
    indexYear,
    extract,
    findings: findings.items,
  };
}
