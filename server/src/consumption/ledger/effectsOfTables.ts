import type { Reference } from '@amc-portal/amc-core';
import type { YearEffect } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { isTouched } from './isTouched';
import { effectOn } from './headline';
import { calculateAnew, coverAnew } from './recalculate';
import { readSummary } from './summary';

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
    const { lines } = await calculateAnew(db, submission, proposed);
    effects.push(
      effectOn(
        submission,
        await readSummary(db, submission),
        await coverAnew(db, submission, lines),
      ),
    );
  }
  return effects;
}
