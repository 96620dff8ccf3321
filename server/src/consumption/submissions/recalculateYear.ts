import type { RecalculationInput, YearEffect } from '@amc-portal/shared-sdk/contract';
import { change, found, inSnapshot } from '../../platform';
import type { Actor, Database, Queries } from '../../platform';
import { loadEditionInForce, lockCountry } from '../../reference';
import { effectOn } from '../ledger/headline';
import { applyRecalculation, calculateAnew, coverAnew } from '../ledger/recalculate';
import type { Recalculation } from '../ledger/recalculate';
import { findSubmission } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { readSummary } from '../ledger/summary';
import { withHistory } from './history';

interface Plan {
  submission: Submission;
  editionId: number;
  recalculation: Recalculation;
  effect: YearEffect;
}

async function plan(db: Queries, country: string, year: number): Promise<Plan> {
  const submission = found(await findSubmission(db, country, year));
  const edition = await loadEditionInForce(db);
  const recalculation = await calculateAnew(db, submission, edition.reference);
  const effect = effectOn(
    submission,
    await readSummary(db, submission),
    await coverAnew(db, submission, recalculation.lines),
  );
  return { submission, editionId: edition.id, recalculation, effect };
}

/** The one way in which a submitted or approved year's figures move. It keeps its state. */
export async function recalculateYear(
  database: Database,
  { actor, country, year, dry_run }: RecalculationInput & { actor: Actor },
): Promise<YearEffect> {
  if (dry_run) return (await inSnapshot(database.read, (db) => plan(db, country, year))).effect;
  return change(database, actor, async (work) => {
    await lockCountry(work.trx, country);
    const { submission, editionId, recalculation, effect } = await plan(work.trx, country, year);
    await withHistory(work, actor, submission, { action: 'recalculate', reason: null }, () =>
      applyRecalculation(work.trx, submission, recalculation, editionId),
    );
    return effect;
  });
}
