import type { Stratum } from '../checks/strata';
import type { Population } from '../population/population';
import type { Placement } from '../rows/row';
import type { Source, Tier } from './source';

/** "This source has reported these months, for this sector, level and province." */
export interface Delivery extends Placement, Stratum {
  /** It states that nothing was sold, and came without a file. */
  isNil?: boolean;
}

/** A null field narrows nothing. */
export type Narrowing = Pick<Population, 'sector' | 'level'>;

export interface MarketShare extends Narrowing {
  source: string;
  share: number;
}

export interface TierChoice extends Narrowing {
  tier: Tier;
}

/** All that decides, beside the rows themselves, what a year's DDD are divided by. */
export interface YearBasis {
  populations: readonly Population[];
  sources: readonly Source[];
  /** In the order of their storing. One that was replaced keeps its place, with no months. */
  deliveries: readonly Delivery[];
  marketShares: readonly MarketShare[];
  tierChoices: readonly TierChoice[];
  /** All the provinces that the country has. */
  provinceIds: readonly number[];
}

/** One whole year from one source, over these populations. */
export function plainBasis(populations: readonly Population[]): YearBasis {
  return {
    populations,
    sources: [],
    deliveries: [],
    marketShares: [],
    tierChoices: [],
    provinceIds: [],
  };
}

export function narrowingOf({
  sector,
  level,
}: { [Key in keyof Stratum]?: Stratum[Key] | null }): Narrowing {
  return {
    sector: sector === 'GLO' ? null : (sector ?? null),
    level: level === 'T' ? null : (level ?? null),
  };
}

export function stratumOf({ sector, level }: Narrowing): Stratum {
  return { sector: sector ?? 'GLO', level: level ?? 'T' };
}
