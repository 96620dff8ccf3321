export { cellText, isBlankCell } from '../sheets/cell';
export { findHeaderRow, HEADER_SEARCH_ROWS, nameKey } from '../sheets/findHeaderRow';
export { ACTIVITY_HEADERS, readActivityTable } from './activity/readActivityTable';
export { CONSUMPTION_HEADERS, DETAIL_COLUMNS, MEASURE_COLUMNS } from './consumption/columns';
export type { ConsumptionLayout } from './consumption/findDataTable';
export type { ConsumptionOptions } from './consumption/options';
export { readConsumption, type ConsumptionFile } from './consumption/readConsumption';
export {
  readReferenceTable,
  type ReferenceOptions,
  type ReferenceTableFile,
} from './reference/readReferenceTable';
export { readReferenceWorkbook, type ReferenceWorkbook } from './reference/readReferenceWorkbook';
export {
  REFERENCE_COLUMNS,
  REFERENCE_HEADERS,
  REFERENCE_SHEETS,
  type ColumnKind,
  type ReferenceColumn,
} from './reference/referenceColumns';
export {
  POPULATION_HEADERS,
  POPULATION_TABLE_COLUMNS,
  readPopulationTable,
} from './population/readPopulationTable';
export { readProducts } from './consumption/readProducts';
export { provinceVocabulary } from './consumption/rowContext';
export type * from './lineAccount';
export { isForOneFile } from './questions';
export type { Extract } from './extract/readExtract';
export { monthsPartsText } from './extract/readExtractedSubstances';
export { isAlike, shownNumber } from './extract/statedNumbers';
