export { brandRoutes } from './brands/routes';
export { entryRoutes } from './entries/routes';
export { labelRoutes } from './labels/routes';
export { hasBacklog } from './ledger/backlog';
export { readBasis, readTerms } from './ledger/basis';
export { dependentYears } from './ledger/dependentYears';
export {
  countLeftOut,
  countRows,
  headlineOf,
  lacksPopulation,
  leftOutShare,
  monthsOfFigure,
} from './ledger/headline';
export { cachedLines, cachedSummary } from './ledger/lineCache';
export { readPeriodLines } from './ledger/periodLines';
export { readRows } from './ledger/rows';
export type { CalculatedRow, StoredRow } from './ledger/rows';
export { settleYears } from './ledger/settleYears';
export { findSubmission, hasData } from './ledger/submissions';
export type { Submission } from './ledger/submissions';
export { readSummary } from './ledger/summary';
export { mappingRoutes } from './mappings/routes';
export { consumptionMessages } from './messages';
export { registryRoutes } from './registry/routes';
export { rowRoutes } from './rows/routes';
export { sourceRoutes } from './sources/routes';
export { readSubmitReason } from './submissions/history';
export { submissionRoutes } from './submissions/routes';
export { consumptionTasks } from './tasks';
export { uploadHistoryRoutes } from './upload-history/routes';
export { dropExpiredFiles } from './uploads/heldFiles';
export { uploadRoutes } from './uploads/routes';
export { warningRoutes } from './warnings/routes';
