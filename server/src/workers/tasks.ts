import { importWorkbook } from '../reference/importWorkbook';
import { recalculateYear } from '../submissions/recalculateYear';
import { takeStep } from '../submissions/takeStep';
import { workOffBacklog } from '../submissions/workOffBacklog';
import { editTable } from '../tables/editTable';
import { importUpload } from '../uploads/importUpload';

/** Work too long for the request thread. Inputs and results must survive a structured clone. */
export const TASKS = {
  editTable,
  importUpload,
  importWorkbook,
  recalculateYear,
  takeStep,
  workOffBacklog,
};
