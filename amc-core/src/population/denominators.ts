import { atcClassOf, type AtcClass, type Level, type Sector } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { CoveredLine, SummaryLine } from '../figures/summaryLine';
import { createFinding, type Finding } from '../findings/finding';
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
export function findDenominator(
  populations: readonly Population[],
  stratum: DenominatorStratum,
): number | null {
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
        if (match) return match.population;
      }
    }
  }
  return null;
}

/** Gives each line its national denominator, whatever its province. */
export function coverLines(
  lines: readonly SummaryLine[],
  populations: readonly Population[],
): CoveredLine[] {
  const denominators = new Map<string, number | null>();
  return lines.map((line) => {
    const { year, sector, level } = line;
    const atcClass = atcClassOf(line.atc5);
    const population = getOrCreate(denominators, `${year}|${sector}|${level}|${atcClass}`, () =>
      findDenominator(populations, { year, sector, level, atcClass, provinceId: null }),
    );
    return { ...line, population };
  });
}

/** One finding for each year in which a counted line has no denominator. */
export function checkPopulations(lines: readonly CoveredLine[]): Finding[] {
  const uncovered = lines.filter((line) => line.leftOut === null && line.population === null);
  return [...groupBy(uncovered, (line) => line.year)]
    .sort(([a], [b]) => a - b)
    .map(([year, yearLines]) => {
      const strata = new Set(yearLines.map(({ sector, level }) => `${sector}/${level}`));
      const params = { year, strata: [...strata].sort().join(', ') };
      return createFinding('population_missing', {}, params);
    });
}
