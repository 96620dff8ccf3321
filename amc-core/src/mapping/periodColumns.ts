import type { FindingList } from '../reading/FindingList';
import { monthsIn } from '../rows/months';
import { cellText } from '../sheets/cell';
import { headersAt, type HeaderPlace } from './headers';
import { periodOfHeader, topicsOf } from './headerWords';
import { isDddMapping, type Mapping } from './mapping';
import { splitHeader } from './quantities/measures';
import { isPeriod, type Period } from '../reading/periods/parsePeriod';

/** A column that holds the quantities of one period. */
export interface PeriodColumn {
  position: number;
  header: string;
  period: Period;
}

type Dated = Pick<PeriodColumn, 'period'>;

export function overlaps({ period: a }: Dated, { period: b }: Dated): boolean {
  if (a.fiscal && b.fiscal && a.fiscal.year !== b.fiscal.year) return false;
  if (a.week && b.week && a.week !== b.week) return false;
  const isSameYear = a.year === b.year || a.year === null || b.year === null;
  return isSameYear && (monthsIn(a) & monthsIn(b)) !== 0;
}

/** A quarter or a year beside all of its own months. */
export function isSumOfOthers(column: Dated, all: readonly Dated[]): boolean {
  const months = monthsIn(column.period);
  const parts = all
    .filter((other) => other.period.year === column.period.year && overlaps(other, column))
    .map(({ period }) => monthsIn(period))
    .filter((part) => part !== months && (part & months) === part);
  return parts.reduce((sum, part) => sum | part, 0) === months;
}

export function findPeriodColumns(
  place: HeaderPlace,
  taken: readonly number[],
  mapping: Mapping,
  findings: FindingList,
): PeriodColumn[] {
  const { sheet, index } = place;
  const row = { sheet: sheet.name, row: index + 1 };
  const errorsBefore = findings.errorCount;
  const headers = headersAt(place);
  const measure = mapping.answers?.measure;
  const all = headers.flatMap((header, position) => {
    const split = measure && !taken.includes(position) ? splitHeader(header) : null;
    if (measure)
      return split?.measure === measure ? [{ position, header, period: split.period }] : [];
    const period =
      !taken.includes(position) &&
      periodOfHeader(
        cellText(sheet.rows[index]?.[position]).replace(/^out\W+\d+$/i, ''),
        mapping.period_format,
        isDddMapping(mapping),
      );
    if (!period) return [];
    if (isPeriod(period)) return [{ position, header, period }];
    findings.add('period_ambiguous', { ...row, column: header }, { value: header }, period);
    return [];
  });
  // A header that stands for the month between two others, but is not read, would lose that month.
  for (const [at, { position, period }] of [...all].entries()) {
    const next = all.find((other) => other.position === position + 2);
    const header = headers[position + 1] ?? '';
    const isGap = next?.period.first === period.first + 2 && period.first === period.last;
    if (!isGap || all[at + 1] !== next || taken.includes(position + 1) || header === '') continue;
    // "Out" is Portuguese for October, and elsewhere a quantity.
    if (period.first === 9 && /^out\b/i.test(header))
      all.push({ position: position + 1, header, period: { ...period, first: 10, last: 10 } });
    else if (topicsOf(header).size === 0)
      findings.add('period_invalid', { ...row, column: header }, { value: header });
  }
  all.sort((a, b) => a.position - b.position);
  const columns = all.filter((column) => !isSumOfOthers(column, all));
  for (const [at, column] of columns.entries()) {
    const other = columns.slice(0, at).find((earlier) => overlaps(earlier, column));
    if (!other) continue;
    const params = { column: column.header, otherColumn: other.header };
    findings.add('period_overlap', { ...row, column: column.header }, params, 'columns');
  }
  if (all.length === 0 && findings.errorCount === errorsBefore) {
    findings.add('column_missing', row, {}, 'periods');
  }
  return columns;
}
