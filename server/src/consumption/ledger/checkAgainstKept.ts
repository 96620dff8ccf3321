import { calculateRow, checkAgainstStored, isMappedRow, recordKey } from '@amc-portal/amc-core';
import type { Finding, Reference, SourceRow } from '@amc-portal/amc-core';
import type { CalculatedRow } from './rows';
import { summaryOf } from './summary';

/** A substance is the same under its old code and its new one. */
export function underCurrentCode({ row, result }: CalculatedRow): SourceRow {
  return row.atc5 === result.atc5 ? row : { ...row, atc5: result.atc5 };
}

/** Stored rows may be under an edition in which the old code still stood. */
export function underEdition(rows: CalculatedRow[], reference: Reference): CalculatedRow[] {
  return rows.map(({ row }) => ({ row, result: calculateRow(row, reference) }));
}

/** Findings about anything that the added rows would count a second time. */
export function checkAgainstKept(added: CalculatedRow[], kept: CalculatedRow[]): Finding[] {
  if (kept.length === 0) return [];
  const recordKeys = new Set<string>();
  const stored = kept.map(underCurrentCode);
  for (const row of stored) {
    if (isMappedRow(row)) continue;
    for (const level of row.levels) recordKeys.add(recordKey(row, level));
  }
  const rows = added.map(underCurrentCode);
  return checkAgainstStored(rows, { lines: summaryOf(kept).lines, recordKeys, rows: stored });
}
