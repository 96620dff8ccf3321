import { importWorkbook } from '../reference/importWorkbook';
import { importUpload } from '../uploads/importUpload';

/** Work too long for the request thread. Inputs and results must survive a structured clone. */
export const TASKS = { importUpload, importWorkbook };
