import type { AtcClass, Level, Sector } from '../codes/codes';
import type { Population } from './population';

export interface DenominatorStratum {
  year: number;
  sector: Sector;
  level: Level;
  atcClass: AtcClass | null;
  /** Null asks for the national denominator. A province never borrows it. */
  provinceId: number | null;
}

/** The most specific population: class and sector, then sector, then class, then neither. */
export function findPopulation(
  populations: readonly Population[],
  stratum: DenominatorStratum,
): Population | null {
  const candidates = populations.filter(
    ({ year, provinceId, population }) =>
      year === stratum.year && provinceId === stratum.provinceId && population > 0,
  );
  for (const sector of [stratum.sector, null]) {
    for (const atcClass of [stratum.atcClass, null]) {
      for (const level of [stratum.level, null]) {
        const match = candidates.find(
          (other) =>
            other.sector === sector && other.atcClass === atcClass && other.level === level,
        );
        if (match) return match;
      }
    }
  }
  return null;
}
