import type { Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { RowFindings } from '../findings/rowFindings';
import { labelKey } from '../labels/normalise';
import { remembering } from '../reading/cells/vocabularies';
import { HeldMonths, isMappedRow, monthsOf, periodOf, sourceOf } from '../rows/period';
import type { SourceRow } from '../rows/row';
import { idOf, recordKey } from './recordKey';

const keyOfLabel = remembering(labelKey);

/** A wholesaler's product may have another id than before, so its label identifies it too. */
function keysOf(row: SourceRow, level: Level): string[] {
  const key = recordKey(row, level);
  if (row.kind !== 'product') return [key];
  const { kind, year, sector, provinceId } = row;
  const byLabel = { kind, year, sector, provinceId, productId: keyOfLabel(row.label) };
  return [key, `label|${recordKey(byLabel, level)}`];
}

/** What a row would repeat of the stored ones, where either side was read with a mapping. */
export function createStoredMonths(
  stored: readonly SourceRow[],
): (row: SourceRow, level: Level) => 'repeated' | 'other_source' | null {
  const [mapped, all] = [new Map<string, HeldMonths>(), new Map<string, HeldMonths>()];
  for (const row of stored) {
    for (const key of row.levels.flatMap((level) => keysOf(row, level))) {
      getOrCreate(all, key, () => new HeldMonths()).add(row);
      if (isMappedRow(row)) getOrCreate(mapped, key, () => new HeldMonths()).add(row);
    }
  }
  return (row, level) => {
    const index = isMappedRow(row) ? all : mapped;
    const held = keysOf(row, level).flatMap((key) => index.get(key) ?? []);
    if (held.some((months) => months.meets(row))) return 'repeated';
    return held.some((months) => months.isSharedWithOther(row)) ? 'other_source' : null;
  };
}

/** Many lines of one period add up. A month beside its own quarter or year is a subtotal. */
export function periodOverlapCheck(report: RowFindings): (row: SourceRow) => void {
  const firstRows = new Map<string, Map<number, SourceRow>>();
  return (row) => {
    const months = monthsOf(row);
    for (const level of row.levels) {
      const key = `${sourceOf(row)}|${recordKey(row, level)}`;
      const byMonths = getOrCreate(firstRows, key, () => new Map<number, SourceRow>());
      if (byMonths.has(months)) continue;
      const other = [...byMonths].find(([held]) => held & months)?.[1];
      byMonths.set(months, row);
      if (!other) continue;
      report.add(row, 'period_overlap', 'PERIOD', {
        id: idOf(row),
        period: periodOf(row) ?? '',
        otherPeriod: periodOf(other) ?? '',
        otherRow: other.rowNumber ?? '?',
      });
    }
  };
}
