import { strataOverlap, type Stratum } from '../checks/strata';
import type { AmClass } from '../codes/codes';
import { stratumOf, type YearBasis } from './basis';
import { tierOf, TIERS, type Tier } from './source';

/** Whether a source's sales join the national figures, and if not, why. */
export type Counting = 'counted' | 'other_tier' | 'hospital';

/** Where a source has sales. A donor's antimalarials take nothing from a wholesaler's antibacterials. */
export interface Claim extends Stratum {
  source: string;
  provinceId: number | null;
  amClass: AmClass;
}

export function provincesMeet(
  a: { provinceId: number | null },
  b: { provinceId: number | null },
): boolean {
  return a.provinceId === b.provinceId || a.provinceId === null || b.provinceId === null;
}

export function claimKey({ source, sector, level, provinceId, amClass }: Claim): string {
  return `${sector}|${level}|${provinceId}|${amClass}|${source}`;
}

function meet(a: Claim, b: Claim): boolean {
  return a.amClass === b.amClass && strataOverlap(a, b) && provincesMeet(a, b);
}

/** Where tiers overlap, the chosen one counts, or else the one that was stored first. */
export function createCounting(
  { sources, deliveries, tierChoices }: YearBasis,
  sales: readonly Claim[],
): (claim: Claim) => Counting {
  const byName = new Map(sources.map((source) => [source.name, source]));
  const isApart = (name: string): boolean => {
    const source = byName.get(name);
    return source?.kind === 'hospital' && !source.countsNationally;
  };

  /** The choice that narrows most goes first. */
  function rankOf(claim: Claim, tier: Tier): number {
    const chosen = tierChoices
      .filter((choice) => choice.tier === tier && strataOverlap(stratumOf(choice), claim))
      .map(({ sector, level }) => -1 - (sector ? 2 : 0) - (level ? 1 : 0));
    const stored = deliveries.findIndex(
      (one) =>
        !one.isNil &&
        one.source === claim.source &&
        strataOverlap(one, claim) &&
        provincesMeet(one, claim),
    );
    return Math.min(stored < 0 ? deliveries.length : stored, ...chosen);
  }

  const rivals = new Map<string, { claim: Claim; tier: Tier; rank: number }>();
  for (const claim of sales) {
    const tier = tierOf(byName.get(claim.source));
    if (!tier || isApart(claim.source) || rivals.has(claimKey(claim))) continue;
    rivals.set(claimKey(claim), { claim, tier, rank: rankOf(claim, tier) });
  }

  const winners: { claim: Claim; tier: Tier }[] = [];
  const isTaken = (claim: Claim, tier: Tier): boolean =>
    winners.some((winner) => winner.tier !== tier && meet(winner.claim, claim));
  const ranked = [...rivals.values()].sort(
    (a, b) => a.rank - b.rank || TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier),
  );
  for (const rival of ranked) if (!isTaken(rival.claim, rival.tier)) winners.push(rival);

  return (claim) => {
    if (isApart(claim.source)) return 'hospital';
    const tier = tierOf(byName.get(claim.source));
    return tier && isTaken(claim, tier) ? 'other_tier' : 'counted';
  };
}
