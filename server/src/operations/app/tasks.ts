import { consumptionTasks, dependentYears } from '../../consumption';
import { ofOneMoment, searchLog } from '../../platform';
import { referenceTasks } from '../../reference';
import {
  alignStoredYears,
  compareCountries,
  explainYears,
  fillGlassFile,
  fillWhoWorkbook,
  groupCountries,
  mapCountries,
  readWhoReadiness,
  readReport,
  sumMonths,
  traceFigure,
  writeReport,
} from '../../results';

/** Work too long for the request thread. Inputs and results must survive a structured clone. */
export const TASKS = {
  ...referenceTasks(dependentYears),
  ...consumptionTasks,
  searchLog: ofOneMoment(searchLog),
  alignStoredYears: ofOneMoment(alignStoredYears),
  compareCountries,
  explainYears: ofOneMoment(explainYears),
  fillGlassFile: ofOneMoment(fillGlassFile),
  fillWhoWorkbook: ofOneMoment(fillWhoWorkbook),
  groupCountries,
  mapCountries,
  readWhoReadiness: ofOneMoment(readWhoReadiness),
  readReport,
  sumMonths: ofOneMoment(sumMonths),
  traceFigure: ofOneMoment(traceFigure),
  writeReport,
};

declare module '../../platform/workers/messages' {
  interface TaskRegistry {
    tasks: typeof TASKS;
  }
}
