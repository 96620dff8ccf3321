import type { CoveredLine } from '@amc-portal/amc-core';
import type {
  SubmissionDetail,
  SubmissionQuery,
  SubmissionRecord,
} from '@amc-portal/shared-sdk/contract';
import { codeNames, found, listedCountry, readCountryNames, readPage } from '../../platform';
import type { Actor, Page, Queries } from '../../platform';
import { readEditionInForce } from '../../reference';
import { countRows, headlineOf, lacksPopulation } from '../ledger/headline';
import { cachedSummary } from '../ledger/lineCache';
import { findSubmission, hasData } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { readChecklist } from './checklist';
import { readHistory } from './history';
import { actionsOpenTo } from './transitions';

/** The index year of each of these submissions' editions, and the edition in force. */
interface Editions {
  indexYears: Map<number, number>;
  inForce: number;
}

async function readEditions(db: Queries, submissions: Submission[]): Promise<Editions> {
  const inForce = (await readEditionInForce(db)).id;
  const editions = await db
    .selectFrom('editions')
    .select(['id', 'index_year'])
    .where('id', 'in', [inForce, ...new Set(submissions.map((one) => one.edition_id))])
    .execute();
  return { indexYears: new Map(editions.map((one) => [one.id, one.index_year])), inForce };
}

function toRecord(
  stored: Submission,
  lines: readonly CoveredLine[],
  { indexYears, inForce }: Editions,
): SubmissionRecord {
  return {
    ...stored,
    index_year: found(indexYears.get(stored.edition_id)),
    is_reopen_requested: stored.is_reopen_requested === 1,
    is_older_edition: stored.edition_id !== inForce,
    is_outdated: stored.is_outdated === 1,
    rows: countRows(lines),
    figures: headlineOf(lines),
  };
}

export async function listSubmissions(
  db: Queries,
  actor: Actor,
  query: SubmissionQuery,
): Promise<Page<SubmissionRecord>> {
  const country = listedCountry(actor, query.country);
  let stored = db.selectFrom('submissions').selectAll().where(hasData);
  if (country) stored = stored.where('country', '=', country);
  if (query.year) stored = stored.where('year', '=', query.year);
  if (query.status) stored = stored.where('status', '=', query.status);
  if (query.is_older_edition !== undefined) {
    const { id } = await readEditionInForce(db);
    stored = stored.where('edition_id', query.is_older_edition ? '<' : '=', id);
  }
  if (query.needs_recalculation !== undefined) {
    const { id } = await readEditionInForce(db);
    stored = stored.where((is) => {
      const isBehind = is.or([is('edition_id', '<', id), is('is_outdated', '=', 1)]);
      return query.needs_recalculation ? isBehind : is.not(isBehind);
    });
  }
  const { count, results } = await readPage(stored, query, {
    search: ['country', 'year'],
    times: ['updated_at'],
    named: {
      country: await readCountryNames(db, actor.language),
      status: codeNames('status', actor.language),
    },
    orderings: { country: 'country', year: 'year', status: 'status', updated_at: 'updated_at' },
    defaultOrdering: '-year',
    tieBreaker: 'id',
  });
  const records: SubmissionRecord[] = [];
  const editions = await readEditions(db, results);
  for (const one of results) records.push(toRecord(one, await cachedSummary(db, one), editions));
  return { count, results: records };
}

async function readLastYear(
  db: Queries,
  { country, year }: Submission,
): Promise<SubmissionDetail['last_year']> {
  const earlier = await findSubmission(db, country, year - 1);
  if (!earlier) return null;
  const lines = await cachedSummary(db, earlier);
  return lines.length > 0 ? { status: earlier.status, figures: headlineOf(lines) } : null;
}

export async function readSubmission(
  db: Queries,
  actor: Actor,
  { country, year }: { country: string; year: number },
  isDemo: boolean,
): Promise<SubmissionDetail | null> {
  const stored = await findSubmission(db, country, year);
  if (!stored) return null;
  const lines = await cachedSummary(db, stored);
  return {
    ...toRecord(stored, lines, await readEditions(db, [stored])),
    is_population_missing: lacksPopulation(lines),
    checklist: await readChecklist(db, stored, lines, isDemo),
    last_year: await readLastYear(db, stored),
    history: await readHistory(db, stored.id),
    actions: actionsOpenTo(actor, stored),
  };
}
