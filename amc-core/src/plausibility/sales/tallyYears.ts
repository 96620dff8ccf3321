import { getOrCreate } from '../../collections/getOrCreate';
import type { YearFacts } from '../suspicion';
import { compareYears, type History } from './compareYears';
import type { YearSales } from './item';
import { coverageByClass, sharedCoverage, type CoverageByClass } from './sharedCoverage';
import { tallyYear } from './tallyYear';

interface Tallied {
  coverage: CoverageByClass;
  /** By the coverage that it shares with the other year. */
  sales: Map<string, YearSales>;
}

// In a file of many years, each is summed as the current year and again as the year before.
const tallied = new WeakMap<YearFacts, Tallied>();

export function tallyYears(
  current: YearFacts,
  previous: YearFacts | null,
): { coverage: CoverageByClass; sales: YearSales; history: History | null } {
  const { coverage } = talliedOf(current);
  const coverageBefore = previous && talliedOf(previous).coverage;
  if (!previous || !coverageBefore?.size) {
    return { coverage, sales: salesOf(current, coverage), history: null };
  }
  const sales = salesOf(current, sharedCoverage(coverage, coverageBefore));
  const salesBefore = salesOf(previous, sharedCoverage(coverageBefore, coverage));
  return { coverage, sales, history: compareYears(sales, salesBefore) };
}

function talliedOf(facts: YearFacts): Tallied {
  const known = tallied.get(facts) ?? { coverage: coverageByClass(facts), sales: new Map() };
  tallied.set(facts, known);
  return known;
}

function salesOf(facts: YearFacts, shared: CoverageByClass): YearSales {
  const key = [...shared].map(([amClass, { strata, provinces }]) => [
    amClass,
    strata,
    ...provinces,
  ]);
  return getOrCreate(talliedOf(facts).sales, JSON.stringify(key), () => tallyYear(facts, shared));
}
