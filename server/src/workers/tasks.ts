import { traceFigure } from '../charts/traceFigure';
import { deleteEntries, saveEntry } from '../entries/changeEntries';
import { explainYears } from '../explanation/explainYears';
import { acceptLabels } from '../mappings/acceptLabels';
import { inspectTable } from '../mappings/inspectTable';
import { importWorkbook } from '../reference/importWorkbook';
import { importProducts } from '../registry/importProducts';
import { rowTasks } from '../rows/tasks';
import { recalculateYear } from '../submissions/recalculateYear';
import { storeDenominators } from '../submissions/storeDenominators';
import { takeStep } from '../submissions/takeStep';
import { workOffBacklog } from '../submissions/workOffBacklog';
import { editTable } from '../tables/editTable';
import { uploadTasks } from '../uploads/tasks';
import { warningTasks } from '../warnings/tasks';

/** Work too long for the request thread. Inputs and results must survive a structured clone. */
export const TASKS = {
  ...rowTasks,
  ...uploadTasks,
  ...warningTasks,
  acceptLabels,
  deleteEntries,
  editTable,
  explainYears,
  importProducts,
  importWorkbook,
  inspectTable,
  recalculateYear,
  saveEntry,
  storeDenominators,
  takeStep,
  traceFigure,
  workOffBacklog,
};
