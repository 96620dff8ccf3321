import { consumptionTasks, dependentYears } from '../../consumption';
import { referenceTasks } from '../../reference';
import { explainYears, traceFigure } from '../../results';

/** Work too long for the request thread. Inputs and results must survive a structured clone. */
export const TASKS = {
  ...referenceTasks(dependentYears),
  ...consumptionTasks,
  explainYears,
  traceFigure,
};

declare module '../../platform/workers/messages' {
  interface TaskRegistry {
    tasks: typeof TASKS;
  }
}
