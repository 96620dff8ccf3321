import { findDenominator } from '../../population/denominators';
import type { Population } from '../../population/population';
import type { YearFacts } from '../suspicion';

/** The population that another year has for the same people. */
export function denominatorLike(line: Population, other: YearFacts): number | null {
  const { atcClass, provinceId } = line;
  const stratum = { sector: line.sector ?? 'GLO', level: line.level ?? 'T' } as const;
  return findDenominator(other.populations, { ...stratum, year: other.year, atcClass, provinceId });
}
