export { brandRoutes } from './brands/routes';
export { sendAutomaticReminders } from './collection/reminders';
export { collectionRoutes } from './collection/routes';
export { entryRoutes } from './entries/routes';
export { namedSource, readActivity } from './hospital-activity/readHospitals';
export type { Activity, CountryActivity } from './hospital-activity/readHospitals';
export { hospitalActivityRoutes } from './hospital-activity/routes';
export { labelRoutes } from './labels/routes';
export { hasBacklog } from './ledger/backlog';
export { readBasis, readTerms } from './ledger/basis';
export { readDeliveries } from './ledger/deliveries';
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
export { readPackedRows } from './ledger/packed/readPackedRows';
export { readPeriodLines, readSourceLines } from './ledger/periodLines';
export { readRows } from './ledger/rows';
export type { CalculatedRow } from './ledger/rows';
export { settleYears } from './ledger/settleYears';
export { readSources } from './ledger/sources';
export { findSubmission, hasData, readSubmissionsOf } from './ledger/submissions';
export type { Submission } from './ledger/submissions';
export { readSummary } from './ledger/summary';
export { mappingRoutes } from './mappings/routes';
export { consumptionMessages } from './messages';
export { registryRoutes } from './registry/routes';
export { rowRoutes } from './rows/routes';
export { findSource } from './sources/findSource';
export { readYearSources } from './sources/readYearSources';
export { sourceRoutes } from './sources/routes';
export { readSubmitReason } from './submissions/history';
export { submissionRoutes } from './submissions/routes';
export { supplierFileRoutes } from './supplier-files/routes';
export { consumptionTasks } from './tasks';
export { uploadHistoryRoutes } from './upload-history/routes';
export { dropExpiredFiles } from './uploads/heldFiles';
export { uploadRoutes } from './uploads/routes';
export { warningRoutes } from './warnings/routes';
export { writeBasis } from './uploads/extracts/carriedBasis';
