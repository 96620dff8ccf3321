import { createHash } from 'node:crypto';
import { blocksTouchedBy } from '@amc-portal/amc-core';
import type { Fix, Suspicion } from '@amc-portal/amc-core';
import type {
  Dismissal,
  FixObstacle,
  Permission,
  WhichWarning,
} from '@amc-portal/shared-sdk/contract';
import { LRUCache } from 'lru-cache';
import { ApiError, change, found, holdsAll } from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { loadReference, lockCountry, readEditionInForce } from '../../reference';
import { readBasis } from '../ledger/basis';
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
  const reference = await loadReference(db, submission.edition_id);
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

/** The home page asks for the same years at each visit. A year has at most 50 warnings. */
const examined = new LRUCache<string, { suspicion: Suspicion; needs: Permission[] }[]>({
  max: 100,
});

/** Differs once anything behind the warnings does: each change to a year's rows raises its revision. */
async function stateOf(db: Queries, submission: Submission): Promise<string> {
  const before = await findSubmission(db, submission.country, submission.year - 1);
  const state = [
    [submission, await readBasis(db, submission)],
    before && [before, await readBasis(db, before)],
    await readEditionInForce(db),
  ];
  return createHash('sha256').update(JSON.stringify(state)).digest('base64');
}

export async function listWarnings(
  { read: db }: Database,
  { actor, country, year }: Omit<WarningRequest, 'key'>,
): Promise<JudgedSuspicion[]> {
  const submission = await findSubmission(db, country, year);
  if (!submission) return [];
  const state = await stateOf(db, submission);
  let warnings = examined.get(state);
  if (!warnings) {
    const { facts, suspicions } = await examine(db, submission);
    warnings = suspicions.map((suspicion) => ({
      suspicion,
      needs: suspicion.fix ? permissionsFor(suspicion.fix, facts) : [],
    }));
    examined.set(state, warnings);
  }
  const dismissals = await readDismissals(db, submission);

  function obstacleTo(needs: Permission[]): FixObstacle | null {
    if (isLocked(submission)) return 'year_locked';
    return holdsAll(actor, needs) ? null : 'not_permitted';
  }
  return warnings.map(({ suspicion, needs }) => ({
    ...suspicion,
    obstacle: suspicion.fix && obstacleTo(needs),
    dismissal: dismissals.get(suspicion.key) ?? null,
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
