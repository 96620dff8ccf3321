import type { Database } from '../platform';
import { importWorkbook } from './editions/importWorkbook';
import type { WorkbookOutcome, WorkbookRequest } from './editions/importWorkbook';
import { tableStores } from './stores';
import type { DependentYears } from './countries/dependentYears';
import { editTable } from './tables/editTable';
import type { EditOutcome } from './tables/editTable';
import type { EditRequest } from './tables/planEdit';

interface ReferenceTasks {
  editTable(database: Database, request: EditRequest): Promise<EditOutcome>;
  importWorkbook(database: Database, request: WorkbookRequest): Promise<WorkbookOutcome>;
}

export function referenceTasks(years: DependentYears): ReferenceTasks {
  const storeOf = tableStores(years);
  return {
    editTable: (database, request) => editTable(database, storeOf(request.table), request),
    importWorkbook: (database, request) => importWorkbook(database, years, request),
  };
}
