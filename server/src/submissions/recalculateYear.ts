import type { RecalculationInput, YearEffect } from '@amc-portal/shared-sdk/contract';
import { change } from '../activity/change';
import type { Actor } from '../auth/actor';
import type { Database, Queries } from '../database/database';
import { found } from '../http/ApiError';
import { loadEditionInForce } from '../reference/editions';
import { withHistory } from './history';
import { lockCountry } from './locks';
import { findSubmission } from './queries';
import type { Submission } from './queries';
import { applyRecalculation, calculateAnew, effectOfRecalculation } from './recalculate';
import type { Recalculation } from './recalculate';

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
  const effect = await effectOfRecalculation(db, submission, recalculation);
  return { submission, editionId: edition.id, recalculation, effect };
}

/** The one way in which a submitted or approved year's figures move. It keeps its state. */
export async function recalculateYear(
  database: Database,
  { actor, country, year, dry_run }: RecalculationInput & { actor: Actor },
): Promise<YearEffect> {
  if (dry_run) return (await plan(database.read, country, year)).effect;
  return change(database, actor, async (work) => {
    await lockCountry(work.trx, country);
    const { submission, editionId, recalculation, effect } = await plan(work.trx, country, year);
    await withHistory(work, actor, submission, { action: 'recalculate', reason: null }, () =>
      applyRecalculation(work.trx, submission, recalculation, editionId),
    );
    return effect;
  });
}
