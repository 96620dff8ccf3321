import type { Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { PeriodLine } from '../figures/summaryLine';
import { createFinding, type Finding } from '../findings/finding';
import { createRowFindings, type RowFindings } from '../findings/rowFindings';
import { periodText, type Months } from '../rows/months';
import { quantityAt, type SaleRow } from '../rows/row';
import type { Source } from '../sources/source';
import { reportOverlaps } from './findOverlaps';
import { findUnallocated, repeatsProvinces } from './provinceSums';
import { idColumnOf, idOf, indexProducts } from './sameProduct';
import { strataOverlap } from './strata';

export interface StoredSales {
  /** All that the rows' years hold, left-out lines included. */
  lines: readonly PeriodLine[];
  /** At least those that share a source, a month and a product with a new row. */
  rows: readonly SaleRow[];
  sources: readonly Source[];
}

const placeOf = (row: SaleRow): string =>
  `${row.year}|${row.sector}|${row.provinceId}|${row.source}`;

/** Many lines of one period add up. A month beside its own quarter or year is a subtotal. */
function reportNestedPeriods(rows: readonly SaleRow[], report: RowFindings): void {
  const periods = new Set<Months>();
  for (const { months } of rows) periods.add(months);
  if (![...periods].some((a) => [...periods].some((b) => a !== b && a & b))) return;

  const firstRows = new Map<string, Map<Months, SaleRow>>();
  for (const row of rows) {
    for (const level of row.levels) {
      const key = `${level}|${placeOf(row)}\n${idOf(row)}`;
      const byMonths = getOrCreate(firstRows, key, () => new Map<Months, SaleRow>());
      if (byMonths.has(row.months)) continue;
      const other = [...byMonths.values()].find(({ months }) => months & row.months);
      byMonths.set(row.months, row);
      if (!other) continue;
      report.add(row, 'period_overlap', 'PERIOD', {
        id: idOf(row),
        period: periodText(row.year, row.months),
        otherPeriod: periodText(other.year, other.months),
        otherRow: other.rowNumber ?? '?',
      });
    }
  }
}

/** Two lines of one amount differ only if both name a day or an invoice, and not the same. */
function isIdentical(row: SaleRow, other: SaleRow, level: Level): boolean {
  const areMarkedApart =
    row.lineMark !== null && other.lineMark !== null && row.lineMark !== other.lineMark;
  return (
    row.months === other.months &&
    quantityAt(row, level) === quantityAt(other, level) &&
    !areMarkedApart
  );
}

function reportStored(
  rows: readonly SaleRow[],
  stored: readonly SaleRow[],
  isSupplement: boolean,
  report: RowFindings,
): void {
  if (stored.length === 0) return;
  const sameProduct = indexProducts(stored, placeOf);
  for (const row of rows) {
    const met = sameProduct(row).filter(({ months }) => months & row.months);
    for (const level of row.levels) {
      const other = met.find(
        (one) => one.levels.includes(level) && (!isSupplement || isIdentical(row, one, level)),
      );
      if (!other) continue;
      const params = {
        id: idOf(row),
        period: periodText(other.year, other.months),
        sector: row.sector,
        level,
      };
      const variant = row.rowNumber === null ? 'entry' : undefined;
      report.add(
        row,
        'already_stored',
        idColumnOf(row),
        params,
        isSupplement ? 'identical' : variant,
      );
    }
  }
}

/** Lines without a province are "not allocated", unless they look like the provinces' total. */
function reportProvinceTotals(
  rows: readonly SaleRow[],
  stored: readonly SaleRow[],
  isSupplement: boolean,
  report: RowFindings,
): void {
  const groups = findUnallocated(stored.length > 0 ? [...rows, ...stored] : rows);
  const added = new Set(groups.length > 0 ? rows : []);
  for (const group of groups) {
    const all = [...group.rows, ...group.provincial];
    const row = all.find((one) => added.has(one));
    if (!row) continue;
    const params = { id: idOf(row), period: periodText(row.year, row.months) };
    if (all.every((one) => added.has(one))) {
      // With one province, equal amounts are too often chance.
      const isSum =
        repeatsProvinces(group) && new Set(group.provincial.map((one) => one.provinceId)).size > 1;
      if (isSum) report.add(row, 'strata_overlap', 'PROVINCE', params, 'province_sum');
    } else if (repeatsProvinces(group)) {
      report.add(row, 'strata_overlap', 'PROVINCE', params, 'province_sum');
    } else if (
      !isSupplement &&
      group.ratio > 0.9 &&
      !(group.rows.some((one) => added.has(one)) && group.provincial.some((one) => added.has(one)))
    ) {
      report.add(row, 'already_stored', 'PROVINCE', params, 'national');
    }
  }
}

/** Without their kinds, nobody can tell whether one source supplies the other. */
function warnOfSharedMonths(rows: readonly SaleRow[], { lines, sources }: StoredSales): Finding[] {
  const withKind = new Set(sources.filter(({ kind }) => kind).map(({ name }) => name));
  const byCode = groupBy(lines, ({ atc5 }) => atc5);
  const years = new Set<number>();
  const seen = new Set<string>();
  for (const row of lines.length > 0 ? rows : []) {
    const { source, year, sector, months, atc5, levels } = row;
    const key = `${year}|${sector}|${months}|${atc5}|${levels.join('')}|${source}`;
    if (years.has(year) || seen.has(key)) continue;
    seen.add(key);
    const isShared = byCode
      .get(atc5)
      ?.some(
        (line) =>
          line.source !== source &&
          line.year === year &&
          line.months & months &&
          !(withKind.has(source) && withKind.has(line.source)) &&
          levels.some((level) => strataOverlap(line, { sector, level })),
      );
    if (isShared) years.add(year);
  }
  return Array.from(years, (year) => createFinding('source_added', {}, { year }));
}

/**
 * All that would count twice if the rows were stored, among themselves or with what is there. It
 * serves every layout, a typed entry and an undo. Late lines may meet stored ones, but not repeat one.
 */
export function findDoubleCounts(
  rows: readonly SaleRow[],
  stored: StoredSales,
  isSupplement = false,
): Finding[] {
  const report = createRowFindings();
  reportOverlaps(rows, stored.lines, stored.sources, report);
  reportNestedPeriods(rows, report);
  reportStored(rows, stored.rows, isSupplement, report);
  reportProvinceTotals(rows, stored.rows, isSupplement, report);
  return [...report.findings, ...warnOfSharedMonths(rows, stored)];
}
