import {
  POPULATION_TABLE_COLUMNS,
  REFERENCE_COLUMNS,
  TABLE_KEYS,
  type ReferenceColumn,
} from '@amc-portal/amc-core';
import type { LineFields } from '@amc-portal/shared-sdk/contract';
import type { AnyTable } from '@amc-portal/shared-sdk/table-calls';
import type { FieldName } from '../texts';

export interface TableField extends Omit<ReferenceColumn, 'name'> {
  name: FieldName;
}

const POPULATION_KEY = ['country', 'year', 'sector', 'level', 'antimicrobial_class', 'province'];
/** Long texts, which the list leaves to the details. */
const UNLISTED = ['notes', 'ddd_info', 'example', 'form'];

export function fieldsOf(table: AnyTable): TableField[] {
  const columns = table === 'population' ? POPULATION_TABLE_COLUMNS : REFERENCE_COLUMNS[table];
  return columns.map((column) => ({ ...column, name: column.name.toLowerCase() as FieldName }));
}

/** With the substance's name, which the server adds beside a code. */
export function shownFieldsOf(table: AnyTable, isList: boolean): TableField[] {
  return fieldsOf(table)
    .filter(({ name }) => !isList || !UNLISTED.includes(name))
    .flatMap((field): TableField[] =>
      field.name === 'atc5' && table !== 'combinations'
        ? [field, { name: 'substance', kind: 'text', required: false }]
        : [field],
    );
}

export function nameOf(table: AnyTable, line: LineFields): string {
  const key: readonly string[] = table === 'population' ? POPULATION_KEY : TABLE_KEYS[table];
  return key.flatMap((field) => line[field] ?? []).join(' ');
}
