import type { Stratum } from '../checks/strata';
import { SYSTEM_PARTS } from '../figures/systemParts';
import type { MarketShare } from './basis';
import { tierOf, TIERS, type Source } from './source';

// 0.1 + 0.2 + 0.7 is 1 on paper.
const TOLERANCE = 1e-9;

/** The most specific of a source's shares: sector and level, then sector, then level, then neither. */
export function findMarketShare(
  shares: readonly MarketShare[],
  source: string,
  stratum: Stratum,
): number | null {
  for (const sector of [stratum.sector, null]) {
    for (const level of [stratum.level, null]) {
      const match = shares.find(
        (one) => one.source === source && one.sector === sector && one.level === level,
      );
      if (match) return match.share;
    }
  }
  return null;
}

/** A stratum whose shares add up to more than 1. Each tier has the whole market to itself. */
export function findExcessShare(
  shares: readonly MarketShare[],
  sources: readonly Source[],
): (Stratum & { sum: number }) | null {
  for (const stratum of SYSTEM_PARTS) {
    for (const tier of TIERS) {
      const sum = sources
        .filter((source) => (tierOf(source) ?? tier) === tier)
        .reduce((total, { name }) => total + (findMarketShare(shares, name, stratum) ?? 0), 0);
      if (sum > 1 + TOLERANCE) return { ...stratum, sum };
    }
  }
  return null;
}
