import type { ChangeQuery, YearChange } from '@amc-portal/shared-sdk/contract';
import { findSubmission } from '../../consumption';
import type { Submission } from '../../consumption';
import { ApiError, can, reaches } from '../../platform';
import type { Actor, Queries, Services } from '../../platform';
import { readYear, toTotal } from '../charts/figures';

const MOST_ATTEMPTS = 3;

function obstaclesOf(totals: YearChange['from'][]): YearChange['obstacles'] {
  const withoutDid = new Map(totals.flatMap((one) => (one.did === null ? [[one.year, one]] : [])));
  return Array.from(withoutDid.values(), ({ year, ddd }) => ({
    year,
    reason: ddd === null ? 'no_data' : 'population_missing',
  }));
}

async function isUnchanged(db: Queries, read: Submission): Promise<boolean> {
  return (await findSubmission(db, read.country, read.year))?.revision === read.revision;
}

/** The totals are the dashboard's own. The parts come from the rows, and must be of the same moment. */
export async function readChange(
  { database: { read: db }, workers }: Services,
  actor: Actor,
  query: ChangeQuery,
): Promise<YearChange> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const first = await readYear(db, actor, { ...query, reporting_year: query.from_year });
    const second = await readYear(db, actor, { ...query, reporting_year: query.to_year });
    const totals = {
      from: { year: query.from_year, ...toTotal(first) },
      to: { year: query.to_year, ...toTotal(second) },
    };
    const obstacles = obstaclesOf([totals.from, totals.to]);
    if (!first || !second || obstacles.length > 0) return { ...totals, obstacles, change: null };

    const [from, to] = [first.submission, second.submission];
    const change = await workers.run('explainYears', { from, to, filters: query });
    if (change && (await isUnchanged(db, from)) && (await isUnchanged(db, to))) {
      const seesRows = can(actor, 'view_glassproductdata') && reaches(actor, to.country);
      return { ...totals, obstacles, change: seesRows ? change : { ...change, products: null } };
    }
  }
  throw new ApiError(409, 'years_changing');
}
