import type { Suspicion } from '@amc-portal/amc-core';

/** One ranking from those of several years, each of which keeps its own order. */
export function rankYears<One extends Suspicion>(years: One[][]): One[] {
  // Without a population in some year, only shares can be compared.
  const isByDid = years.flat().every((one) => one.effectDid !== null || one.effectShare === null);
  const sizeOf = (one: One): number => Math.abs((isByDid ? one.effectDid : one.effectShare) ?? 0);
  return years
    .flatMap((ranked) =>
      ranked.map((one, index) => ({ one, weight: Math.max(...ranked.slice(index).map(sizeOf)) })),
    )
    .sort((a, b) => b.weight - a.weight)
    .map(({ one }) => one);
}
