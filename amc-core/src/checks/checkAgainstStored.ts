import { getOrCreate } from '../collections/getOrCreate';
import type { SummaryLine } from '../figures/summaryLine';
import type { Finding } from '../findings/finding';
import { createRowFindings } from '../findings/rowFindings';
import type { SourceRow } from '../rows/row';
import { idColumnOf, idOf, recordKey } from './recordKey';
import { addCoverage, coverageGroupOf, coverageOf, reportClash, type Coverage } from './strata';

export interface StoredData {
  /** The country's stored summary for the rows' years, left-out lines included. */
  lines: readonly SummaryLine[];
  /** The `recordKey` of each stored record. */
  recordKeys: ReadonlySet<string>;
}

/** What would be counted twice if the rows joined a country's stored data. */
export function checkAgainstStored(rows: readonly SourceRow[], stored: StoredData): Finding[] {
  const report = createRowFindings();
  const storedCoverages = coveragesOf(stored.lines);
  const checkedCoverages = new Map<string, Coverage[]>();

  for (const row of rows) {
    const group = coverageGroupOf(row);
    const others = group === null ? undefined : storedCoverages.get(group);
    for (const level of row.levels) {
      if (stored.recordKeys.size > 0 && stored.recordKeys.has(recordKey(row, level))) {
        const params = { id: idOf(row), year: row.year, sector: row.sector, level };
        report.add(row, 'already_stored', idColumnOf(row), params);
      }
      if (group === null || !others) continue;
      const coverage = coverageOf(row, level);
      const checked = getOrCreate(checkedCoverages, group, (): Coverage[] => []);
      if (addCoverage(checked, coverage)) reportClash(row, coverage, others, 'stored', report);
    }
  }
  return report.findings;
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
