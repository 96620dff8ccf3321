import { getOrCreate } from '@amc-portal/amc-core';
import type { Level, Months } from '@amc-portal/amc-core';
import type { StoredRow } from './rows';

/** Stored rows of one delivery and period that lose, or get back, the same levels. */
export interface LevelChange {
  uploadId: number | null;
  deliveryId: number;
  months: Months;
  levels: readonly Level[];
  /** The levels that they then have. */
  levelsAfter: readonly Level[];
  ids: number[];
}

/** Keeps only the id of each row, so that half a million rows can pass through it. */
export class LevelChanges {
  private readonly changes = new Map<string, LevelChange>();

  /** The row comes with only the levels that it loses or gets back. */
  add({ id, uploadId, deliveryId, row }: StoredRow, levelsAfter: readonly Level[]): void {
    const { months, levels } = row;
    const key = `${uploadId}|${deliveryId}|${months}|${levels.join('')}|${levelsAfter.join('')}`;
    getOrCreate(this.changes, key, (): LevelChange => ({
      uploadId,
      deliveryId,
      months,
      levels,
      levelsAfter,
      ids: [],
    })).ids.push(id);
  }

  list(): LevelChange[] {
    return [...this.changes.values()];
  }
}

export function countChanged(changes: readonly LevelChange[]): number {
  return changes.reduce((sum, { ids }) => sum + ids.length, 0);
}
