import { isFocused, isPartYear } from '@amc-portal/amc-core';
import type { ChangeQuery, YearChange } from '@amc-portal/shared-sdk/contract';
import { findSubmission } from '../../consumption';
import type { Submission } from '../../consumption';
import { ApiError, can, reaches } from '../../platform';
import type { Actor, Queries, Services } from '../../platform';
import { readYear, toTotal } from '../charts/figures';
import type { YearFigures } from '../charts/figures';
import { withoutSources } from './withoutSources';

const MOST_ATTEMPTS = 3;

function obstaclesOf(totals: YearChange['from'][]): YearChange['obstacles'] {
  const withoutDid = new Map(totals.flatMap((one) => (one.did === null ? [[one.year, one]] : [])));
  return Array.from(withoutDid.values(), ({ year, ddd }) => ({
    year,
    reason: ddd === null ? 'no_data' : 'population_missing',
  }));
}

/** A locked year may lack months although its lines are divided by 365 days. */
function lacksMonths({ submission, lines, allLines, focus = {} }: YearFigures): boolean {
  if (isFocused(focus) && submission.is_shared_by_ddd === 0) return isPartYear(lines);
  return isPartYear(allLines) ? isPartYear(lines) : submission.is_part_year === 1;
}

async function isUnchanged(db: Queries, read: Submission): Promise<boolean> {
  return (await findSubmission(db, read.country, read.year))?.revision === read.revision;
}

/** The totals are the dashboard's own. The parts come from the rows, and must be of the same moment. */
export async function readChange(
  { database: { read: db }, workers }: Pick<Services, 'database' | 'workers'>,
  actor: Actor,
  query: ChangeQuery,
): Promise<YearChange> {
  if (query.from_year >= query.to_year) {
    const years = { from: String(query.from_year), to: String(query.to_year) };
    throw new ApiError(422, 'years_not_in_order', years, { field: 'from_year' });
  }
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
    const change = await workers.run('explainYears', {
      from,
      to,
      filters: query,
      focus: second.focus,
    });
    if (change && (await isUnchanged(db, from)) && (await isUnchanged(db, to))) {
      const isStaff = reaches(actor, to.country);
      const partYears = [first, second].filter(lacksMonths);
      return {
        ...totals,
        obstacles,
        change: {
          ...change,
          products: isStaff && can(actor, 'view_glassproductdata') ? change.products : null,
          coverage: isStaff ? change.coverage : withoutSources(change.coverage),
          part_years: [...new Set(partYears.map(({ submission }) => submission.year))],
        },
      };
    }
  }
  throw new ApiError(409, 'years_changing');
}
