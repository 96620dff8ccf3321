import { setTimeout as sleep } from 'node:timers/promises';
import type { RecalculationProgress } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { OPEN_STATUSES } from './submissions';
import type { Submission } from './submissions';

const WAIT_MS = 5000;
const POLL_MS = 50;

/** The work needs no queue: it is whatever is open and on an older edition, so a restart loses none. */
export function readBacklog(db: Queries, limit: number): Promise<Submission[]> {
  return db
    .selectFrom('submissions')
    .selectAll()
    .where('status', 'in', OPEN_STATUSES)
    .where(
      'edition_id',
      '<',
      db.selectFrom('editions').select(({ fn }) => fn.max('id').as('id')),
    )
    .orderBy('id')
    .limit(limit)
    .execute();
}

export async function hasBacklog(db: Queries): Promise<boolean> {
  return (await readBacklog(db, 1)).length > 0;
}

/** Lets a change answer with the figures up to date, unless that takes long. */
export async function waitForBacklog(db: Queries): Promise<void> {
  const deadline = Date.now() + WAIT_MS;
  // The change is stored by now, so losing the database must not report it as failed.
  while (Date.now() < deadline && (await hasBacklog(db).catch(() => false))) await sleep(POLL_MS);
}

export async function readProgress(
  db: Queries,
  editionId: number,
  country: string | null,
): Promise<RecalculationProgress> {
  if (!(await hasBacklog(db))) return { years_left: 0, share_done: 1 };
  const open = await db
    .selectFrom('submissions')
    .innerJoin('summary_lines', 'summary_lines.submission_id', 'submissions.id')
    .select(['edition_id', 'rows_recalculated', ({ fn }) => fn.sum<number>('row_count').as('rows')])
    .where('status', 'in', OPEN_STATUSES)
    .$if(country !== null, (query) => query.where('country', '=', country))
    .groupBy(['submissions.id', 'edition_id', 'rows_recalculated'])
    .execute();
  const waiting = open.filter(({ edition_id }) => edition_id < editionId);
  const rows = open.reduce((sum, one) => sum + one.rows, 0);
  const rowsLeft = waiting.reduce(
    (sum, one) => sum + Math.max(0, one.rows - one.rows_recalculated),
    0,
  );
  return { years_left: waiting.length, share_done: rows === 0 ? 1 : 1 - rowsLeft / rows };
}
