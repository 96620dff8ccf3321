import { NO_ROWS, summariseBlocks, type Article, type BlockLine } from '../../blocks';
import { atcClassOf } from '../../codes/codes';
import { groupBy } from '../../collections/groupBy';
import { coverLines, coverWith } from '../../figures/coverLines';
import { antibacterialLines } from '../../figures/scope';
import { createSummary } from '../../figures/summarise';
import type { CoveredLine } from '../../figures/summaryLine';
import { totalOf } from '../../figures/totals';
import { findPopulation } from '../../population/denominators';
import type { Population } from '../../population/population';
import { createTerms } from '../../sources/terms';
import { applyPopulationFix } from '../applyFix';
import type { Case, Lead } from '../lead';
import { timesApart } from '../numbers';
import { denominatorLike } from '../sales/denominatorLike';
import { sizeOf, type Item } from '../sales/item';
import { idOf } from '../sales/tallyYear';
import type { Fix, YearFacts } from '../suspicion';
import { USUAL_DID } from './nationalTotal';

const FACTOR = 1000;
const MOST_PEOPLE = 2e9;
/** A thousand times the least that even hospitals alone use. */
const IMPOSSIBLE_DID = 300;

export function checkPopulationInThousands(
  { sales, history }: Case,
  current: YearFacts,
  previous: YearFacts | null,
  sound: Item[],
): Lead | null {
  if (!sales.hasDid) return null;
  const { basis } = current;
  const populations = basis.populations.filter(({ year }) => year === sales.year);
  const wasLarger = (line: Population): boolean => {
    const before = previous && denominatorLike(line, previous);
    return before !== null && timesApart(before, line.population * FACTOR) < 2;
  };
  if (sizeOf(sales.items) <= USUAL_DID.most && !populations.some(wasLarger)) return null;

  const all = summaryOf(current, null);
  const termsOf = createTerms(basis, all);
  const byPopulation = (some: BlockLine[]): Map<number | undefined, CoveredLine[]> =>
    groupBy(coverWith(some, termsOf), (line) => {
      const stratum = { ...line, atcClass: atcClassOf(line.atc5), provinceId: null };
      return findPopulation(populations, stratum)?.population;
    });

  // Wrong products can raise DID as far, so it is judged without them and without the largest.
  const trusted = [...sound].sort((a, b) => b.size - a.size).slice(sound.length > 1 ? 1 : 0);
  const trustedLines = byPopulation(summaryOf(current, new Set(trusted.map(({ id }) => id))));
  const salesExploded = history !== null && history.growth > 10;
  const isImpossible = ({ population }: Population): boolean => {
    const lines = antibacterialLines(trustedLines.get(population) ?? []);
    const did = totalOf(lines).did ?? 0;
    return !salesExploded && did > IMPOSSIBLE_DID && did < 2 * USUAL_DID.most * FACTOR;
  };

  const lines = byPopulation(all);
  const national = populations.filter(({ provinceId }) => provinceId === null);
  const wrong = national
    .filter(({ population }) => lines.has(population) && population * FACTOR < MOST_PEOPLE)
    .filter((line) => wasLarger(line) || isImpossible(line));
  if (wrong.length === 0) return null;

  const figures = [...new Set(wrong.map(({ population }) => population))].sort((a, b) => b - a);
  const [largest = 0] = figures;
  // Lines that no national figure uses were typed with the others if they are as small.
  const unused = populations.filter(
    (line) =>
      (line.provinceId !== null || !lines.has(line.population)) && line.population <= 2 * largest,
  );
  const fix: Fix = {
    kind: 'scale_population',
    year: sales.year,
    populations: [...wrong, ...unused],
    factor: FACTOR,
  };
  const fixed = { ...basis, populations: populations.map((line) => applyPopulationFix(line, fix)) };
  return {
    code: 'population_thousands',
    params: { population: largest, proposedPopulation: Math.round(largest * FACTOR) },
    effect:
      (totalOf(coverLines(all, fixed)).did ?? 0) - (totalOf(coverWith(all, termsOf)).did ?? 0),
    evidence: figures,
    fix,
  };
}

function summaryOf({ rows, stored = NO_ROWS }: YearFacts, ids: Set<string> | null): BlockLine[] {
  const isWanted = ({ row, result }: Article): boolean => !ids || ids.has(idOf(row, result));
  const summary = createSummary();
  for (const one of rows) if (isWanted(one)) summary.add(one.row, one.result);
  return [...summariseBlocks(stored, isWanted), ...summary.lines()];
}
