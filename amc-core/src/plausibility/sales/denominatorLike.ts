import { findPopulation } from '../../population/denominators';
import type { Population } from '../../population/population';
import { stratumOf } from '../../sources/basis';
import type { YearFacts } from '../suspicion';

/** The population that another year has for the same people. */
export function denominatorLike(line: Population, other: YearFacts): number | null {
  const stratum = { ...line, ...stratumOf(line), year: other.year };
  return findPopulation(other.basis.populations, stratum)?.population ?? null;
}
