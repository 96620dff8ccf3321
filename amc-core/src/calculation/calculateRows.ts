import { isRouteOpen } from '../codes/codes';
import { isGroupCode } from '../codes/atc';
import { getOrCreate } from '../collections/getOrCreate';
import type { Finding } from '../findings/finding';
import { createRowFindings, type RowFindings } from '../findings/rowFindings';
import type { Reference } from '../reference/reference';
import { isDosedAlike } from '../rows/isDosedAlike';
import type { RowResult } from '../rows/result';
import type { SaleRow } from '../rows/row';
import { calculateRow } from './calculateRow';
import { explainLeftOut } from './explainLeftOut';

/** `results[i]` belongs to `rows[i]`. A row without a record has a result, but no finding. */
export function calculateRows(
  rows: readonly SaleRow[],
  reference: Reference,
): { results: RowResult[]; findings: Finding[] } {
  const report = createRowFindings();
  const noted = new Set<string>();
  const products = new Map<string, { row: SaleRow; result: RowResult }>();
  const substances = new Map<string, RowResult>();
  /** The rows of one product or substance share a result. */
  function resultOf(row: SaleRow): RowResult {
    if (row.kind !== 'product') {
      const key = `${row.atcVersion}|${row.atc5}|${row.route}|${row.salt}|${row.combination}`;
      return getOrCreate(substances, key, () => calculateRow(row, reference));
    }
    const earlier = products.get(row.productId);
    if (earlier && isDosedAlike(row, earlier.row)) return earlier.result;
    const result = calculateRow(row, reference);
    products.set(row.productId, { row, result });
    return result;
  }
  const results = rows.map((row) => {
    const result = resultOf(row);
    if (row.levels.length === 0) return result;
    // A table of DDD repeats each code for every month and source, and one note says it all.
    if (row.kind === 'substance' && !result.leftOut) {
      const key = `${row.atc5}|${result.aware}|${result.factor}`;
      if (noted.has(key)) return result;
      noted.add(key);
    }
    reportResult(row, result, reference, report);
    return result;
  });
  return { results, findings: report.findings };
}

function reportResult(
  row: SaleRow,
  result: RowResult,
  reference: Reference,
  report: RowFindings,
): void {
  const { atc5, leftOut, factor } = result;
  if (atc5 !== row.atc5) report.add(row, 'atc_replaced', 'ATC5', { oldAtc5: row.atc5, atc5 });

  if (leftOut) {
    const { column, params, variant } = explainLeftOut(leftOut, row, result, reference);
    report.add(row, leftOut, column, params, variant);
    return;
  }
  if (row.kind === 'substance' && factor !== null && factor !== 1) {
    const params = { atc5, atcVersion: row.atcVersion, factor: Number(factor.toPrecision(4)) };
    report.add(row, 'ddd_restated', 'ATC_VERSION', params);
  }
  if (result.aware === 'Unclassified' || result.aware === 'Unknown') {
    const params = { atc5, name: reference.atcName(atc5) ?? atc5, route: row.route };
    report.add(row, 'aware_unclassified', 'ATC5', params, awareVariant(row, result));
  }
}

function awareVariant({ route }: SaleRow, { atc5, aware }: RowResult): string | undefined {
  if (isGroupCode(atc5)) return 'group';
  if (aware === 'Unknown') return 'route';
  return isRouteOpen(route) ? 'code' : undefined;
}
