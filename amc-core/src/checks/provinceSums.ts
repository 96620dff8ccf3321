import type { Level } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import type { Finding } from '../findings/finding';
import { createRowFindings } from '../findings/rowFindings';
import { amountsOf, type SaleRow } from '../rows/row';
import { idOf, indexProducts } from './sameProduct';
import { levelColumnOf } from './strata';

/** A product's lines without a province, beside its provinces' lines for the same months. */
export interface Unallocated {
  level: Level;
  rows: SaleRow[];
  provincial: SaleRow[];
  /** Their amount over that of the provinces. */
  ratio: number;
}

// A national total may be rounded apart from its parts.
const ROUNDING = 1e-3;

export function repeatsProvinces({ ratio }: Unallocated): boolean {
  return Math.abs(ratio - 1) <= ROUNDING;
}

export function findUnallocated(rows: readonly SaleRow[]): Unallocated[] {
  const placed = rows.filter(({ provinceId }) => provinceId !== null);
  if (placed.length === 0 || placed.length === rows.length) return [];
  const scopeOf = (row: SaleRow): string => `${row.year}|${row.sector}|${row.source}`;
  const sameProduct = indexProducts(placed, scopeOf);
  const unplaced = rows.filter(({ provinceId }) => provinceId === null);
  const records = unplaced.flatMap((row) => row.levels.map((level) => ({ row, level })));
  const groups = groupBy(
    records,
    ({ row, level }) => `${level}|${row.months}|${scopeOf(row)}\n${idOf(row)}`,
  );

  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const { row, level } = first;
    const sum = (some: SaleRow[]): number =>
      some.reduce((total, one) => total + (amountsOf(one)[level] ?? 0), 0);
    const provincial = sameProduct(row).filter(
      (one) => one.levels.includes(level) && one.months & row.months,
    );
    const own = group.map((one) => one.row);
    return provincial.length > 0
      ? { level, rows: own, provincial, ratio: sum(own) / sum(provincial) }
      : [];
  });
}

/** Where a source's lines without a province all repeat its provinces' sums, they are totals, and do not count. */
export function dropProvinceTotals(rows: readonly SaleRow[]): {
  rows: readonly SaleRow[];
  findings: Finding[];
} {
  const report = createRowFindings();
  const kept = new Map<SaleRow, readonly Level[]>();
  for (const groups of groupBy(findUnallocated(rows), (one) => one.rows[0]?.source).values()) {
    if (!groups.every(repeatsProvinces)) continue;
    for (const { level, rows: totals } of groups) {
      for (const row of totals) {
        kept.set(
          row,
          (kept.get(row) ?? row.levels).filter((other) => other !== level),
        );
        report.add(
          row,
          'total_redundant',
          levelColumnOf(row.kind, level),
          { id: idOf(row) },
          'provinces',
        );
      }
    }
  }
  if (kept.size === 0) return { rows, findings: [] };
  return {
    rows: rows.map((row) => (kept.has(row) ? { ...row, levels: kept.get(row) ?? [] } : row)),
    findings: report.findings,
  };
}
