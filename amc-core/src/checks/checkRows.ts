import { getOrCreate } from '../collections/getOrCreate';
import type { Finding } from '../findings/finding';
import { createRowFindings, type RowFindings } from '../findings/rowFindings';
import { isDosedAlike } from '../rows/isDosedAlike';
import type { ProductRow, SaleRow } from '../rows/row';
import { idColumnOf, idOf, placementKey } from './sameProduct';

type RowCheck = (row: SaleRow) => void;

/** What is odd between the rows of one file. In a ledger, many lines of one product are the rule. */
export function checkRows(rows: readonly SaleRow[], isLedger = false): Finding[] {
  const report = createRowFindings();
  // Two sources may use one id for different products.
  const checks = new Map<string, RowCheck[]>();
  for (const row of rows) {
    if (row.levels.length === 0) continue;
    const own = getOrCreate(checks, row.source, () => [
      ...(isLedger ? [] : [duplicateCheck(report)]),
      conflictCheck(report, isLedger),
    ]);
    for (const check of own) check(row);
  }
  return report.findings;
}

function duplicateCheck(report: RowFindings): RowCheck {
  // For each placement and id, its only row, or the rows that were the first at some level.
  const placements = new Map<number, Map<string, SaleRow | SaleRow[]>>();
  return (row) => {
    if (row.lineMark !== null) return;
    const id = idOf(row);
    const ids = getOrCreate(placements, placementKey(row), () => new Map<string, SaleRow>());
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

function conflictCheck(report: RowFindings, isLedger: boolean): RowCheck {
  const firstRows = new Map<string, ProductRow>();
  const reported = new Set<string>();
  return (row) => {
    if (row.kind !== 'product') return;
    const first = getOrCreate(firstRows, row.productId, () => row);
    if (isDosedAlike(row, first) && row.label === first.label) return;
    const difference = DESCRIPTION.find(([field]) => row[field] !== first[field]);
    if (!difference) return;
    const [field, column] = difference;
    if (isLedger) {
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
