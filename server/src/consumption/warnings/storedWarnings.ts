import { blocksTouchedBy } from '@amc-portal/amc-core';
import type { Fix, Suspicion } from '@amc-portal/amc-core';
import type {
  Dismissal,
  FixObstacle,
  Permission,
  WhichWarning,
} from '@amc-portal/shared-sdk/contract';
import { ApiError, change, found, holdsAll } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { lockCountry, readEditionRecords, toReference } from '../../reference';
import { findOpenSubmission, findSubmission, isLocked } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { assertNotDismissed, insertDismissal, readDismissals } from './dismissals';
import { loadFinder, readStoredYear, readYearBefore } from './findWarnings';
import type { JudgedSuspicion, StoredYear } from './findWarnings';
import { changesOf } from './fixChanges';

export type WarningRequest = WhichWarning & { actor: Actor };

/** Under the submission's own edition, which is the one behind its results. */
async function examine(
  db: Queries,
  submission: Submission,
): Promise<{ facts: StoredYear; suspicions: Suspicion[] }> {
  const reference = toReference(await readEditionRecords(db, submission.edition_id));
  const find = await loadFinder(db, reference);
  const facts = await readStoredYear(db, submission);
  const before = await readYearBefore(db, submission.country, submission.year);
  return { facts, suspicions: facts.stored.blocks.length > 0 ? find(facts, before) : [] };
}

/** A fix takes the permission that changing the same data by hand would. */
export function permissionsFor(fix: Fix, { stored, basis }: StoredYear): Permission[] {
  const { populations } = changesOf(fix, { rows: [], basis });
  const needed = new Set<Permission>(populations.length > 0 ? ['change_totalpopulation'] : []);
  for (const { uploadId } of blocksTouchedBy(stored, fix))
    needed.add(uploadId === null ? 'change_glassformproductdata' : 'change_glassproductdata');
  return [...needed];
}

export async function listWarnings(
  { read: db }: Database,
  { actor, country, year }: Omit<WarningRequest, 'key'>,
): Promise<JudgedSuspicion[]> {
  const submission = await findSubmission(db, country, year);
  if (!submission) return [];
  const { facts, suspicions } = await examine(db, submission);
  const dismissals = await readDismissals(db, submission);

  function obstacleTo({ fix }: Suspicion): FixObstacle | null {
    if (!fix) return null;
    if (isLocked(submission)) return 'year_locked';
    return holdsAll(actor, permissionsFor(fix, facts)) ? null : 'not_permitted';
  }
  return suspicions.map((one) => ({
    ...one,
    obstacle: obstacleTo(one),
    dismissal: dismissals.get(one.key) ?? null,
  }));
}

/** Takes the country's lock, and finds the warning in the year as it then stands. */
export async function holdWarning(
  trx: Transaction,
  { country, year, key }: WhichWarning,
): Promise<{ submission: Submission; facts: StoredYear; suspicion: Suspicion }> {
  await lockCountry(trx, country);
  const submission = found(await findOpenSubmission(trx, country, year));
  const { facts, suspicions } = await examine(trx, submission);
  const suspicion = suspicions.find((one) => one.key === key);
  if (!suspicion) throw new ApiError(409, 'warning_outdated', { year });
  return { submission, facts, suspicion };
}

export function dismissWarning(
  database: Database,
  request: WarningRequest & { reason: string },
): Promise<Dismissal> {
  return change(database, request.actor, async (work) => {
    const { submission, suspicion } = await holdWarning(work.trx, request);
    assertNotDismissed((await readDismissals(work.trx, submission)).get(suspicion.key));
    return insertDismissal(work, submission, suspicion, request);
  });
}
