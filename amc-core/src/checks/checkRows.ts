import { getOrCreate } from '../collections/getOrCreate';
import type { Finding } from '../findings/finding';
import { createRowFindings, type RowFindings } from '../findings/rowFindings';
import { isDosedAlike } from '../rows/isDosedAlike';
import { isMappedRow } from '../rows/period';
import type { ProductRow, SourceRow } from '../rows/row';
import { periodOverlapCheck } from './mappedRows';
import { idColumnOf, idOf, placementKey } from './recordKey';
import {
  addCoverage,
  coverageGroupOf,
  coverageOf,
  levelColumnOf,
  reportClash,
  type Coverage,
} from './strata';

type RowCheck = (row: SourceRow) => void;

/** What is wrong between the rows of one file. */
export function checkRows(rows: readonly SourceRow[]): Finding[] {
  const report = createRowFindings();
  // In a mapped file, many lines of one product are the rule.
  const repeatCheck = rows[0] && isMappedRow(rows[0]) ? periodOverlapCheck : duplicateCheck;
  const checks = [overlapCheck(report), repeatCheck(report), conflictCheck(report)];
  for (const row of rows) {
    if (row.levels.length === 0) continue;
    for (const check of checks) check(row);
  }
  return report.findings;
}

/** An overlap between rows is reported at the first row that brings it, not at each one. */
function overlapCheck(report: RowFindings): RowCheck {
  const groups = new Map<string, Coverage[]>();
  const lastLevels = new Map<number, Map<string, SourceRow['levels']>>();
  return (row) => {
    if (row.levels.length > 1 && row.levels.includes('T')) {
      report.add(row, 'strata_overlap', levelColumnOf(row.kind, 'T'), { year: row.year }, 'total');
      return;
    }
    // Most rows repeat the placement, code and levels of an earlier one, and bring nothing new.
    const byCode = getOrCreate(
      lastLevels,
      placementKey(row),
      () => new Map<string, SourceRow['levels']>(),
    );
    if (byCode.get(row.atc5) === row.levels) return;
    byCode.set(row.atc5, row.levels);

    const group = coverageGroupOf(row);
    if (group === null) return;
    const coverages = getOrCreate(groups, group, (): Coverage[] => []);
    for (const level of row.levels) {
      const coverage = coverageOf(row, level);
      if (addCoverage(coverages, coverage)) reportClash(row, coverage, coverages, 'file', report);
    }
  };
}

function duplicateCheck(report: RowFindings): RowCheck {
  // For each placement and id, its only row, or the rows that were the first at some level.
  const placements = new Map<number, Map<string, SourceRow | SourceRow[]>>();
  return (row) => {
    const id = idOf(row);
    const ids = getOrCreate(placements, placementKey(row), () => new Map<string, SourceRow>());
    const earlier = ids.get(id);
    if (!earlier) {
      ids.set(id, row);
      return;
    }
    const firstRows = [earlier].flat();
    const firsts = row.levels.map((level) =>
      firstRows.find(({ levels }) => levels.includes(level)),
    );
    if (firsts.includes(undefined)) ids.set(id, [...firstRows, row]);
    for (const [index, level] of row.levels.entries()) {
      const first = firsts[index];
      if (!first) continue;
      const { year, sector } = row;
      const params = { id, year, sector, level, otherRow: first.rowNumber ?? '?' };
      report.add(row, 'duplicate_row', idColumnOf(row), params);
    }
  };
}

// The label stands last, so that a difference that changes the DDD is the one reported.
const DESCRIPTION = [
  ['atc5', 'ATC5'],
  ['route', 'ROUTE_ADMIN'],
  ['salt', 'SALT'],
  ['combination', 'COMBINATION'],
  ['packsize', 'PACKSIZE'],
  ['strength', 'STRENGTH'],
  ['strengthUnit', 'STRENGTH_UNIT'],
  ['concentrationVolume', 'CONCENTRATION_VOLUME'],
  ['volume', 'VOLUME'],
  ['label', 'LABEL'],
] as const;

function conflictCheck(report: RowFindings): RowCheck {
  const firstRows = new Map<string, ProductRow>();
  const reported = new Set<string>();
  return (row) => {
    if (row.kind !== 'product') return;
    const first = getOrCreate(firstRows, row.productId, () => row);
    if (isDosedAlike(row, first) && row.label === first.label) return;
    const difference = DESCRIPTION.find(([field]) => row[field] !== first[field]);
    if (!difference) return;
    const [field, column] = difference;
    if (isMappedRow(row)) {
      const conflict = `${field}|${row[field]}|${row.productId}`;
      if (field === 'label' || reported.has(conflict)) return;
      reported.add(conflict);
    }
    report.add(row, 'product_conflict', column, {
      id: row.productId,
      column,
      value: row[field] ?? '',
      otherValue: first[field] ?? '',
      otherRow: first.rowNumber ?? '?',
    });
  };
}
