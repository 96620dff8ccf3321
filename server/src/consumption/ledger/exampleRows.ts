import type { SaleRow, SubstanceRow } from '@amc-portal/amc-core';

/** ATC5, route, level and DDD. The counts are invented. */
export const INVENTED_SUBSTANCES = [
  ['J01CA04', 'O', 'C', 9_876_543],
  ['J01CA04', 'O', 'H', 1_234_321],
  ['J01AA02', 'O', 'C', 3_456_789],
  ['J01FA10', 'O', 'C', 4_567_654],
  ['J01MA02', 'O', 'C', 3_210_123],
  ['J01DD04', 'P', 'H', 1_765_432],
  ['J01DH02', 'P', 'H', 234_432],
] as const;

/** A substance row has no id or label, so the example is known by its exact counts. */
function isInventedSubstance(row: SubstanceRow): boolean {
  return INVENTED_SUBSTANCES.some(
    ([atc5, route, level, ddd]) =>
      row.atc5 === atc5 && row.route === route && row.reportedDdd[level] === ddd,
  );
}

export function isExampleRow(row: SaleRow): boolean {
  return row.kind === 'product' ? row.productId.startsWith('INVENTED-') : isInventedSubstance(row);
}
