import { coverLines } from '@amc-portal/amc-core';
import type { DependentYears } from '../../reference';
import { waitForBacklog } from './backlog';
import { readLiveBasis } from './basis';
import { effectsOfTables } from './effectsOfTables';
import { effectOn } from './headline';
import { readSourceLines } from './periodLines';
import { isLocked, readSubmissionsOf } from './submissions';
import { readSummary, refreshSummary } from './summary';

export const dependentYears: DependentYears = {
  isLocked,
  effectsOfTables,
  refreshDenominators: refreshSummary,
  waitForBacklog,

  async effectOfPopulations(db, submission, populations) {
    const lines = await readSummary(db, submission);
    if (lines.length === 0) return null;
    const basis = { ...(await readLiveBasis(db, submission)), populations };
    return effectOn(submission, lines, coverLines(await readSourceLines(db, submission), basis));
  },

  async followProvinces(trx, country) {
    const provincial = await trx
      .selectFrom('deliveries')
      .select('submission_id')
      .distinct()
      .where(
        'province_id',
        'in',
        trx.selectFrom('provinces').select('id').where('country', '=', country),
      )
      .execute();
    for (const submission of await readSubmissionsOf(trx, country)) {
      if (!isLocked(submission) && provincial.some((one) => one.submission_id === submission.id))
        await refreshSummary(trx, submission);
    }
  },
};
