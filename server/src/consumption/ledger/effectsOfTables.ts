import type { Reference } from '@amc-portal/amc-core';
import type { YearEffect } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { isTouched } from './isTouched';
import { calculateAnew, effectOfRecalculation } from './recalculate';

/** The years that other reference tables would touch, in every country. Call it in a worker. */
export async function effectsOfTables(db: Queries, proposed: Reference): Promise<YearEffect[]> {
  const { reference } = await loadEditionInForce(db);
  const submissions = await db
    .selectFrom('submissions')
    .selectAll()
    .orderBy('country')
    .orderBy('year')
    .execute();
  const effects: YearEffect[] = [];
  for (const submission of submissions) {
    if (!(await isTouched(db, submission.id, reference, proposed))) continue;
    const recalculation = await calculateAnew(db, submission, proposed);
    effects.push(await effectOfRecalculation(db, submission, recalculation));
  }
  return effects;
}
