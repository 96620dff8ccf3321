import type { SubmissionStatus } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Selectable, SqlBool } from 'kysely';
import { ApiError, now } from '../../platform';
import type { Queries, Schema, Transaction } from '../../platform';

export type Submission = Selectable<Schema['submissions']>;

/** The states in which rows and populations may change. */
export const OPEN_STATUSES: SubmissionStatus[] = ['draft', 'returned'];

export function isLocked(submission: Pick<Submission, 'status'> | undefined): boolean {
  return submission !== undefined && !OPEN_STATUSES.includes(submission.status);
}

/** A year whose rows were all deleted keeps its submission, for the sake of its history. */
export const hasData = sql<SqlBool>`exists (
  select 1 from summary_lines where summary_lines.submission_id = submissions.id
)`;

export function findSubmission(
  db: Queries,
  country: string,
  year: number,
): Promise<Submission | undefined> {
  return db
    .selectFrom('submissions')
    .selectAll()
    .where('country', '=', country)
    .where('year', '=', year)
    .executeTakeFirst();
}

export function readSubmissionsOf(db: Queries, country: string): Promise<Submission[]> {
  return db
    .selectFrom('submissions')
    .selectAll()
    .where('country', '=', country)
    .orderBy('year')
    .execute();
}

export async function readSubmissionsById(db: Queries, ids: number[]): Promise<Submission[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('submissions')
    .selectAll()
    .where('id', 'in', [...new Set(ids)])
    .orderBy('year')
    .execute();
}

export function refuseLocked(submissions: readonly Submission[]): void {
  const years = submissions.filter(isLocked).map(({ year }) => year);
  if (years.length > 0) throw new ApiError(409, 'year_locked', { years: years.join(', ') });
}

/** The year's submission, if it has one. Refuses a locked year. */
export async function findOpenSubmission(
  db: Queries,
  country: string,
  year: number,
): Promise<Submission | undefined> {
  const submission = await findSubmission(db, country, year);
  if (isLocked(submission)) throw new ApiError(409, 'year_locked', { years: year });
  return submission;
}

export function insertDraft(
  trx: Transaction,
  draft: Pick<Submission, 'country' | 'year' | 'edition_id'>,
): Promise<Submission> {
  return trx
    .insertInto('submissions')
    .values({ ...draft, status: 'draft', updated_at: now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}
