import { getOrCreate, groupBy } from '@amc-portal/amc-core';
import type { Level, Months, Replaced } from '@amc-portal/amc-core';
import type { MonthsAt, StoredDelivery, StoredSkipped } from '../ledger/deliveries';
import { LevelChanges } from '../ledger/LevelChanges';
import type { Removal } from '../ledger/OpenYear';
import { DeliverySummary } from '../ledger/periodLines';
import type { DeliveryLine } from '../ledger/periodLines';
import type { StoredRow } from '../ledger/rows';

/** What a year holds. Its rows are only those that a file could meet. */
export interface YearContents {
  rows: StoredRow[];
  lines: DeliveryLine[];
  deliveries: StoredDelivery[];
  skipped: StoredSkipped[];
}

/** Its rows come one by one, since those that go need not be held. */
export interface ReadContents extends Omit<YearContents, 'rows'> {
  rows: AsyncIterable<StoredRow> | StoredRow[];
}

const NO_REMOVAL: Removal = { changes: [], lines: [], months: [], skippedIds: [] };

function without(lines: DeliveryLine[], removed: DeliveryLine[]): DeliveryLine[] {
  const keyOf = ({
    deliveryId,
    months,
    level,
    kind,
    atc5,
    route,
    aware,
    leftOut,
  }: DeliveryLine): string => [deliveryId, months, level, kind, atc5, route, aware, leftOut].join();
  const gone = new Map(removed.map((line) => [keyOf(line), line]));
  return lines.flatMap((line) => {
    const part = gone.get(keyOf(line));
    if (!part) return line;
    const left = { ...line };
    for (const sum of ['ddd', 'packages', 'quantity', 'records', 'rows', 'exampleRecords'] as const)
      left[sum] -= part[sum];
    return left.records > 0 ? left : [];
  });
}

function monthsByDelivery(lines: DeliveryLine[]): Map<string, Months> {
  const groups = groupBy(lines, ({ deliveryId, level }) => level + deliveryId);
  return new Map(
    Array.from(groups, ([key, own]) => [key, own.reduce((all, { months }) => all | months, 0)]),
  );
}

function withLevels(one: StoredRow, levels: readonly Level[]): StoredRow {
  return { ...one, row: { ...one.row, levels } };
}

/** What a newer version takes from a year, and what it leaves. Typed entries stay. */
export async function planRemoval(
  stored: ReadContents,
  replaced: Replaced | null,
): Promise<{ removal: Removal; kept: YearContents }> {
  const changes = new LevelChanges();
  const keptRows: StoredRow[] = [];
  const summary = new DeliverySummary();
  for await (const one of stored.rows) {
    const taken = replaced && one.uploadId !== null ? replaced.levelsOf(one.row) : [];
    if (taken.length === 0) {
      keptRows.push(one);
      continue;
    }
    const levelsAfter = one.row.levels.filter((level) => !taken.includes(level));
    const lost = levelsAfter.length === 0 ? one : withLevels(one, taken);
    changes.add(lost, levelsAfter);
    summary.add(lost);
    if (levelsAfter.length > 0) keptRows.push(withLevels(one, levelsAfter));
  }
  if (!replaced) return { removal: NO_REMOVAL, kept: { ...stored, rows: keptRows } };

  // A stored quarter or year goes whole, and its other months are then no longer reported.
  const removed = summary.lines();
  const lines = without(stored.lines, removed);
  const [gone, left] = [monthsByDelivery(removed), monthsByDelivery(lines)];
  const months: MonthsAt[] = [];
  const lostBy = new Map<string, Months>();
  const deliveries = stored.deliveries.map((delivery) => {
    const { id, level } = delivery;
    const reached = replaced.monthsAt(delivery) | (gone.get(level + id) ?? 0);
    const lost = getOrCreate(
      lostBy,
      level + id,
      () => delivery.months & reached & ~(left.get(level + id) ?? 0),
    );
    if (lost !== 0) months.push({ delivery_id: id, level, months: lost });
    return { ...delivery, months: delivery.months & ~lost };
  });

  const isTaken = (sale: StoredSkipped): boolean =>
    replaced.takesSkipped(sale) ||
    ((lostBy.get(sale.level + sale.deliveryId) ?? 0) & sale.months) !== 0;
  return {
    removal: {
      changes: changes.list(),
      lines: removed,
      months,
      skippedIds: stored.skipped.filter(isTaken).map(({ id }) => id),
    },
    kept: {
      rows: keptRows,
      lines,
      deliveries,
      skipped: stored.skipped.filter((sale) => !isTaken(sale)),
    },
  };
}
