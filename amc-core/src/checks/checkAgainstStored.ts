import { getOrCreate } from '../collections/getOrCreate';
import type { SummaryLine } from '../figures/summaryLine';
import { createFinding, type Finding } from '../findings/finding';
import { createRowFindings } from '../findings/rowFindings';
import { isMappedRow, periodOf } from '../rows/period';
import type { SourceRow } from '../rows/row';
import { createStoredMonths } from './mappedRows';
import { idColumnOf, idOf, recordKey } from './recordKey';
import { addCoverage, coverageGroupOf, coverageOf, reportClash, type Coverage } from './strata';

export interface StoredData {
  /** The country's stored summary for the rows' years, left-out lines included. */
  lines: readonly SummaryLine[];
  /** The `recordKey` of each stored record that was not read with a mapping. */
  recordKeys: ReadonlySet<string>;
  /** The stored rows themselves, by which periods and sources are compared. */
  rows?: readonly SourceRow[];
}

/** What would be counted twice if the rows joined a country's stored data. */
export function checkAgainstStored(rows: readonly SourceRow[], stored: StoredData): Finding[] {
  const report = createRowFindings();
  const storedCoverages = coveragesOf(stored.lines);
  const checkedCoverages = new Map<string, Coverage[]>();
  const hasPeriods = rows.some(isMappedRow) || stored.rows?.some(isMappedRow);
  const storedMonths = hasPeriods ? createStoredMonths(stored.rows ?? []) : null;
  const sharedYears = new Set<number>();

  for (const row of rows) {
    const group = coverageGroupOf(row);
    const others = group === null ? undefined : storedCoverages.get(group);
    for (const level of row.levels) {
      const clash = storedMonths?.(row, level);
      const isRepeated = stored.recordKeys.size > 0 && stored.recordKeys.has(recordKey(row, level));
      if (isRepeated || clash === 'repeated') {
        const period = periodOf(row);
        const params = { id: idOf(row), year: row.year, sector: row.sector, level };
        if (period && !isRepeated)
          report.add(row, 'already_stored', 'PRODUCT_ID', { ...params, period }, 'period');
        else report.add(row, 'already_stored', idColumnOf(row), params);
      } else if (clash) sharedYears.add(row.year);
      if (group === null || !others) continue;
      const coverage = coverageOf(row, level);
      const checked = getOrCreate(checkedCoverages, group, (): Coverage[] => []);
      if (addCoverage(checked, coverage)) reportClash(row, coverage, others, 'stored', report);
    }
  }
  return [
    ...report.findings,
    ...[...sharedYears].map((year) => createFinding('source_added', {}, { year })),
  ];
}

function coveragesOf(lines: readonly SummaryLine[]): Map<string, Coverage[]> {
  const groups = new Map<string, Coverage[]>();
  for (const line of lines) {
    const group = coverageGroupOf(line);
    if (group === null) continue;
    const coverages = getOrCreate(groups, group, (): Coverage[] => []);
    addCoverage(coverages, coverageOf(line, line.level));
  }
  return groups;
}
