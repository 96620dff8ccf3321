import { getOrCreate } from '../collections/getOrCreate';
import type { Finding } from '../findings/finding';
import { createRowFindings, type RowFindings } from '../findings/rowFindings';
import type { ProductRow, SourceRow } from '../rows/row';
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
  const checks = [overlapCheck(report), duplicateCheck(report), conflictCheck(report)];
  for (const row of rows) {
    if (row.levels.length === 0) continue;
    for (const check of checks) check(row);
  }
  return report.findings;
}

/** An overlap between rows is reported at the first row that brings it, not at each one. */
function overlapCheck(report: RowFindings): RowCheck {
  const groups = new Map<string, Coverage[]>();
  return (row) => {
    if (row.levels.length > 1 && row.levels.includes('T')) {
      report.add(row, 'strata_overlap', levelColumnOf(row.kind, 'T'), { year: row.year }, 'total');
      return;
    }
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
  // Two steps, so that a large file's ids are not each copied into a key.
  const placements = new Map<string, Map<string, SourceRow>>();
  return (row) => {
    const id = idOf(row);
    for (const level of row.levels) {
      const key = placementKey(row, level);
      const firstRows = getOrCreate(placements, key, () => new Map<string, SourceRow>());
      const first = firstRows.get(id);
      if (!first) {
        firstRows.set(id, row);
        continue;
      }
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
  return (row) => {
    if (row.kind !== 'product') return;
    const first = getOrCreate(firstRows, row.productId, () => row);
    const difference = DESCRIPTION.find(([field]) => row[field] !== first[field]);
    if (!difference) return;
    const [field, column] = difference;
    report.add(row, 'product_conflict', column, {
      id: row.productId,
      column,
      value: row[field] ?? '',
      otherValue: first[field] ?? '',
      otherRow: first.rowNumber ?? '?',
    });
  };
}
