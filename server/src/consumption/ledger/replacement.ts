import { HeldMonths, levelsHeld, strataOverlap } from '@amc-portal/amc-core';
import type { Level, Stratum } from '@amc-portal/amc-core';
import { inBatches, insertMany, toBit } from '../../platform';
import type { Transaction } from '../../platform';
import type { CalculatedRow, StoredRow } from './rows';

/** A stored row that loses some or all of its levels. */
export interface Removal {
  rowId: number;
  removed: Level[];
  remaining: Level[];
}

export interface Replacement {
  /** The stored rows that stay, with the levels that stay. */
  kept: StoredRow[];
  removals: Removal[];
}

/**
 * Works level by level: a file of hospital sales takes the hospital figure from a stored row, and
 * leaves its community figure. A mapped file takes only its own source's rows that share a
 * month with it. Typed entries stay.
 */
export function planReplacement(stored: StoredRow[], fileRows: CalculatedRow[]): Replacement {
  const strata = new Map<string, Stratum & { months: HeldMonths }>();
  const provinces = new Set<number | null>();
  for (const { row } of fileRows) {
    provinces.add(row.provinceId);
    for (const level of row.levels) {
      const key = row.sector + level;
      if (!strata.has(key))
        strata.set(key, { sector: row.sector, level, months: new HeldMonths() });
      strata.get(key)?.months.add(row);
    }
  }
  const fileStrata = [...strata.values()];

  const replacement: Replacement = { kept: [], removals: [] };
  for (const one of stored) {
    const { row } = one;
    const isInReach =
      one.uploadId !== null && (provinces.has(null) || provinces.has(row.provinceId));
    const isReplaced = (level: Level): boolean =>
      isInReach &&
      fileStrata.some(
        (other) => strataOverlap(other, { sector: row.sector, level }) && other.months.meets(row),
      );
    if (!levelsHeld(row).some(isReplaced)) {
      replacement.kept.push(one);
      continue;
    }
    const remaining = row.levels.filter((level) => !isReplaced(level));
    replacement.removals.push({ rowId: one.id, removed: row.levels.filter(isReplaced), remaining });
    if (remaining.length > 0) replacement.kept.push({ ...one, row: { ...row, levels: remaining } });
  }
  return replacement;
}

export async function applyRemovals(
  trx: Transaction,
  uploadId: number,
  removals: Removal[],
): Promise<void> {
  await insertMany(trx, 'replaced_rows', removals, ({ rowId, removed }) => ({
    upload_id: uploadId,
    row_id: rowId,
    levels: removed.join(''),
  }));
  for (const levels of new Set(removals.map(({ remaining }) => remaining.join('')))) {
    const alike = removals.filter(({ remaining }) => remaining.join('') === levels);
    for (const ids of inBatches(alike.map(({ rowId }) => rowId))) {
      await trx
        .updateTable('source_rows')
        .set({ levels, is_replaced: toBit(levels === '') })
        .where('id', 'in', ids)
        .execute();
    }
  }
}
