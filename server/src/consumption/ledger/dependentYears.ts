import { coverLines } from '@amc-portal/amc-core';
import type { DependentYears } from '../../reference';
import { waitForBacklog } from './backlog';
import { effectsOfTables } from './effectsOfTables';
import { effectOn } from './headline';
import { isLocked } from './submissions';
import { readSummary, refreshDenominators } from './summary';

export const dependentYears: DependentYears = {
  isLocked,
  effectsOfTables,
  refreshDenominators,
  waitForBacklog,

  async effectOfPopulations(db, submission, proposed) {
    const lines = await readSummary(db, submission.id);
    return lines.length > 0 ? effectOn(submission, lines, coverLines(lines, proposed)) : null;
  },
};
