import { getOrCreate } from '@amc-portal/amc-core';
import type { SaleRow } from '@amc-portal/amc-core';
import { linePart } from '@amc-portal/shared-sdk/contract';
import type { LinePart, Reconciliation } from '@amc-portal/shared-sdk/contract';
import type { CalculatedRow } from '../ledger/rows';
import type { PlacedSales } from './placeSales';

/** What becomes of a sheet's lines. `parts[i]` and `reasons[i]` belong to `rows[i]`. */
export interface JudgedLines {
  sheet: string | null;
  headerRows: number[];
  rows: number[];
  /** Null where a fault or an open question keeps a line from being read. */
  parts: (LinePart | null)[];
  /** Keys of the findings' texts, or the codes of rows without a DDD. */
  reasons: (string | null)[];
}

interface Fate {
  part: LinePart;
  reason: string | null;
}

const COUNTED: Fate = { part: 'counted', reason: null };
const SUBTRACTED: Fate = { part: 'counted', reason: 'line.subtracted' };
const LOCKED: Fate = { part: 'filtered', reason: 'year_locked' };
const REDUNDANT: Fate = { part: 'subtotal', reason: 'total_redundant' };
const UNUSED: Fate = { part: 'filtered', reason: 'not_available' };

function isZero(row: SaleRow): boolean {
  return !Object.values(row.kind === 'product' ? row.packages : row.reportedDdd).some(Boolean);
}

/** A workbook's line is a row in each year, and counts if any of them does. */
function fatesOf(
  { rows, findings }: Pick<PlacedSales, 'rows' | 'findings'>,
  calculated: Iterable<CalculatedRow>,
): Map<string | null, (Fate | undefined)[]> {
  // By row number.
  const fates = new Map<string | null, (Fate | undefined)[]>();
  const ofSheet = (sheet: string | null): (Fate | undefined)[] =>
    getOrCreate(fates, sheet, () => []);
  const totals = new Set(
    findings
      .filter(({ code }) => code === 'total_redundant')
      .map(({ sheet, row }) => `${row}|${sheet}`),
  );
  const read = new Set<number>();
  for (const { row, result } of calculated) {
    read.add(row.year);
    const own = ofSheet(row.sheet);
    const at = row.rowNumber ?? 0;
    if (row.levels.length > 0)
      own[at] = result.leftOut ? { part: 'no_ddd', reason: result.leftOut } : COUNTED;
    else own[at] ??= isZero(row) ? COUNTED : totals.has(`${at}|${row.sheet}`) ? REDUNDANT : UNUSED;
  }
  for (const { year, sheet, rowNumber } of rows)
    if (!read.has(year)) ofSheet(sheet)[rowNumber ?? 0] ??= LOCKED;
  return fates;
}

/** `calculated` are the rows of open years. `isWhole` says that the file was read without an error. */
export function judgeLines(
  sales: Pick<PlacedSales, 'rows' | 'findings' | 'account' | 'isOutOfScope'>,
  calculated: Iterable<CalculatedRow>,
  isWhole: boolean,
): JudgedLines[] {
  const fates = fatesOf(sales, calculated);
  return (sales.account?.sheets ?? []).map(({ sheet, headerRows, rows, passed, subtracted }) => {
    const judged = rows.map((row): Fate | null => {
      const line = passed.get(row);
      if (!line) {
        const fate = fates.get(sheet)?.[row];
        if (fate === COUNTED && subtracted?.has(row)) return SUBTRACTED;
        return fate ?? (isWhole ? { part: 'filtered', reason: 'outside_months' } : null);
      }
      const isOutOfScope =
        line.part === 'skipped' && line.label !== undefined && sales.isOutOfScope(line.label);
      return isOutOfScope
        ? { part: 'out_of_scope', reason: 'out_of_scope' }
        : { part: line.part, reason: `line.${line.reason}` };
    });
    return {
      sheet,
      headerRows,
      rows,
      parts: judged.map((one) => one?.part ?? null),
      reasons: judged.map((one) => one?.reason ?? null),
    };
  });
}

export function reconcile(
  { account }: Pick<PlacedSales, 'account'>,
  judged: readonly JudgedLines[],
): Reconciliation {
  const whole = { lines: 0, quantity: 0 };
  const parts = new Map<LinePart | null | undefined, typeof whole & { part: LinePart }>(
    linePart.options.map((part) => [part, { part, ...whole }]),
  );
  for (const [at, { quantities }] of (account?.sheets ?? []).entries()) {
    for (const [index, quantity] of quantities.entries()) {
      whole.lines += 1;
      whole.quantity += quantity;
      const part = parts.get(judged[at]?.parts[index]);
      if (!part) continue;
      part.lines += 1;
      part.quantity += quantity;
    }
  }
  return { ...whole, parts: [...parts.values()], stated_total: account?.statedTotal ?? null };
}
