import type { Stratum } from '../../checks/strata';
import { LEVELS, SECTORS, type AmClass, type Level, type Sector } from '../../codes/codes';
import { getOrCreate } from '../../collections/getOrCreate';
import { coverageOf } from '../../figures/coverageOf';
import type { YearFacts } from '../suspicion';

export const STRATA: Stratum[] = SECTORS.flatMap((sector) =>
  LEVELS.map((level) => ({ sector, level })),
);

/** The place of a stratum in `STRATA`. */
export function stratumIndex(sector: Sector, level: Level): number {
  return SECTORS.indexOf(sector) * LEVELS.length + LEVELS.indexOf(level);
}

export interface Coverage {
  /** By `stratumIndex`. */
  strata: boolean[];
  /** Null stands for rows without a province. */
  provinces: Set<number | null>;
}

export type CoverageByClass = Map<AmClass, Coverage>;

export function coverageByClass({ rows }: YearFacts): CoverageByClass {
  const classes: CoverageByClass = new Map();
  const empty = (): Coverage => ({ strata: STRATA.map(() => false), provinces: new Set() });
  for (const { row, result } of rows) {
    if (result.leftOut !== null || row.levels.length === 0) continue;
    const coverage = getOrCreate(classes, result.amClass, empty);
    coverage.provinces.add(row.provinceId);
    for (const level of row.levels) coverage.strata[stratumIndex(row.sector, level)] = true;
  }
  return classes;
}

export function partsOf({ strata }: Pick<Coverage, 'strata'>): string[] {
  return coverageOf(STRATA.filter((_, index) => strata[index]));
}

/** The part of a year's coverage that can be set against the other year's. */
export function sharedCoverage(own: CoverageByClass, other: CoverageByClass): CoverageByClass {
  const shared: CoverageByClass = new Map();
  for (const [amClass, coverage] of own) {
    const theirs = other.get(amClass);
    if (!theirs) continue;
    const isNational = coverage.provinces.has(null) || theirs.provinces.has(null);
    const provinces = [...coverage.provinces].filter(
      (id) => isNational || theirs.provinces.has(id),
    );
    const strata = sharedStrata(coverage.strata, theirs.strata);
    shared.set(amClass, { strata, provinces: new Set(provinces) });
  }
  return shared;
}

/** A total cannot be split, so both sides drop strata until they cover the same parts. */
function sharedStrata(own: boolean[], other: boolean[]): boolean[] {
  const [ownParts, otherParts] = [partsOf({ strata: own }), partsOf({ strata: other })];
  if (ownParts.join() === otherParts.join()) return own;
  const within = (strata: boolean[], parts: string[]): boolean[] =>
    STRATA.map(
      (stratum, index) =>
        strata[index] === true && coverageOf([stratum]).every((part) => parts.includes(part)),
    );
  return sharedStrata(within(own, otherParts), within(other, ownParts));
}
