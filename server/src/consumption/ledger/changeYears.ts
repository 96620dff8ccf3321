import { ApiError } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { recalculate } from './recalculate';
import { isLocked } from './submissions';
import type { Submission } from './submissions';

export async function readSubmissionsById(db: Queries, ids: number[]): Promise<Submission[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('submissions')
    .selectAll()
    .where('id', 'in', [...new Set(ids)])
    .orderBy('year')
    .execute();
}

/** Changes the rows of open years and brings their figures up to date. Hold the country's lock. */
export async function changeYears<Result>(
  trx: Transaction,
  submissions: Submission[],
  changeRows: () => Promise<Result>,
): Promise<Result> {
  const lockedYears = submissions.filter(isLocked).map(({ year }) => year);
  if (lockedYears.length > 0)
    throw new ApiError(409, 'year_locked', { years: lockedYears.join(', ') });
  const result = await changeRows();
  const edition = await loadEditionInForce(trx);
  for (const submission of submissions) await recalculate(trx, submission, edition);
  return result;
}
