import type { DecimalMark, Finding, ReferenceColumn, Sheet } from '@amc-portal/amc-core';
import type {
  AnyTable,
  LineFields,
  TableFilters,
  TableRecord,
  YearEffect,
} from '@amc-portal/shared-sdk/contract';
import type { Actor, Change, Queries, Transaction, UploadedFile } from '../../platform';
import type { Difference } from './difference';

export type Edit =
  | { action: 'create'; fields: Partial<LineFields> }
  | { action: 'update'; fields: Partial<LineFields>; id: number; version?: number }
  | { action: 'delete'; ids: number[] }
  | { action: 'deleteAll'; filters: TableFilters }
  | { action: 'upload'; file: UploadedFile; decimalMark?: DecimalMark; indexYear?: number };

export interface ReadLines {
  lines: LineFields[];
  /** Descriptive fields for which the file has no column. Stored records keep theirs. */
  absentFields: string[];
  findings: Finding[];
}

/** What sets one table apart. Listing, editing, importing and exporting are the same for all. */
export interface TableStore {
  columns: readonly ReferenceColumn[];
  knownHeaders: readonly string[];
  keyFields: readonly string[];
  /** Every record that the actor may see, in the table's own order. */
  readRecords(db: Queries, actor: Actor, filters?: TableFilters): Promise<TableRecord[]>;
  /** Checks each value. A typed record comes as a sheet of one line. */
  readLines(db: Queries, actor: Actor, sheets: Sheet[], mark?: DecimalMark): Promise<ReadLines>;
  lock(trx: Transaction, actor: Actor): Promise<void>;
  /** May refuse the change, leave a part of it out, or warn. */
  review?(
    db: Queries,
    actor: Actor,
    edit: Edit,
    difference: Difference,
  ): Promise<{ difference: Difference; findings: Finding[] }>;
  effectsOf(db: Queries, difference: Difference): Promise<YearEffect[]>;
  /** Writes the change and logs it. */
  apply(work: Change, actor: Actor, edit: Edit, difference: Difference): Promise<void>;
}

export type StoreOf = (table: AnyTable) => TableStore;
