import { populationJump } from '../../population/populationJump';
import type { Case, Lead } from '../lead';
import { sumOf } from '../numbers';
import { denominatorLike } from '../sales/denominatorLike';
import { sharedDddOf, type Item } from '../sales/item';
import type { YearFacts } from '../suspicion';
import { lacksMostItems } from './vanishedProducts';

const LARGEST_USUAL_STEP = 0.3;

/** Over the sources, months, strata and provinces that both years have; by DDD if either lacks a population. */
export function checkYearlyStep(
  facts: Case,
  current: YearFacts,
  previous: YearFacts | null,
): Lead | null {
  const { sales, history } = facts;
  if (!history || !previous) return null;
  const sharedSize = (item: Item): number => item.sharedReach * (item.result.dddPerUnit ?? 0);
  const comparedSize = (item: Item): number => item.comparedReach * (item.result.dddPerUnit ?? 0);
  const isByDid = sales.hasDid && history.sales.hasDid;
  const measure = isByDid ? comparedSize : sharedDddOf;
  const now = sumOf(sales.antibacterials, measure);
  const before = sumOf(history.sales.antibacterials, measure);
  if (!(now > 0 && before > 0) || Math.abs(now - before) <= LARGEST_USUAL_STEP * before)
    return null;

  const hasJump = current.basis.populations.some(
    (line) =>
      line.year === current.year &&
      line.provinceId === null &&
      populationJump(line.population, denominatorLike(line, previous) ?? undefined) !== null,
  );
  let cause: Lead['cause'];
  if (isByDid && hasJump) cause = 'population';
  else if (now < before && lacksMostItems(facts)) cause = 'missing';
  return {
    code: 'total_step',
    amClass: 'ATB',
    variant: now > before ? 'rise' : 'fall',
    cause,
    params: { percent: Math.abs(now / before - 1) * 100 },
    effect: sumOf(sales.antibacterials, sharedSize) * (before / now - 1),
    evidence: [now, before],
  };
}
