import { MAPPING_FIELDS, type MappingField } from '@amc-portal/amc-core';
import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import type { UploadChoices } from '../batch-upload/api';

/** What the columns of a wide table stand in for. */
export const IN_PERIOD_COLUMNS = ['QUANTITY', 'DDD', 'PERIOD', 'quantity_extras'];

/** The settings that list columns which add to a field's own. */
export const EXTRAS = ['label_extras', 'quantity_extras'] as const;
export type ColumnRole = MappingField | (typeof EXTRAS)[number];

export const LINE_ACTIONS = ['count', 'subtract', 'drop'] as const;
export type LineFilter = NonNullable<TableMapping['filters']>[number];

export type TableContent = 'products' | 'ddd';

/** The fields and settings that mean nothing in a table of that content. */
export const FOREIGN_TO: Record<TableContent, string[]> = {
  products: ['DDD', 'ATC_VERSION'],
  ddd: [
    ...['LABEL', 'QUANTITY', 'quantity_unit', 'label_extras', 'PRODUCT_ID', 'PACKSIZE'],
    ...['UNIT', 'quantity_extras', 'INGREDIENTS'],
    ...['STRENGTH', 'STRENGTH_UNIT', 'CONCENTRATION_VOLUME', 'VOLUME', 'COMBINATION'],
    ...['TOTAL_PACKAGES', 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'],
  ],
};

function without<Value>(record: Record<string, Value>, ...fields: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !fields.includes(name)));
}

function withoutHeader(mapping: TableMapping, header: string): TableMapping {
  const others = Object.entries(mapping.columns).filter(([, taken]) => taken !== header);
  return {
    ...mapping,
    columns: Object.fromEntries(others),
    label_extras: mapping.label_extras?.filter((extra) => extra !== header),
    quantity_extras: mapping.quantity_extras?.filter((extra) => extra !== header),
  };
}

/** A field has a column or a constant, and a column serves one field. */
export function withColumn(
  mapping: TableMapping,
  field: MappingField,
  header: string | undefined,
): TableMapping {
  if (header === undefined) return { ...mapping, columns: without(mapping.columns, field) };
  const freed = withoutHeader(mapping, header);
  return {
    ...freed,
    columns: { ...freed.columns, [field]: header },
    constants: without(mapping.constants, field),
  };
}

export function roleOf(mapping: TableMapping, header: string): ColumnRole | undefined {
  return (
    MAPPING_FIELDS.find((field) => mapping.columns[field] === header) ??
    EXTRAS.find((setting) => mapping[setting]?.includes(header))
  );
}

export function withRole(
  mapping: TableMapping,
  header: string,
  role: ColumnRole | '',
): TableMapping {
  const freed = withoutHeader(mapping, header);
  if (role === '') return freed;
  return role === 'label_extras' || role === 'quantity_extras'
    ? { ...freed, [role]: [...(freed[role] ?? []), header] }
    : withColumn(mapping, role, header);
}

/** The columns whose filter is not the same in both. */
export function refiltered(before: LineFilter[] = [], after: LineFilter[] = []): string[] {
  function rulesOf(filters: LineFilter[], header: string): string {
    const filter = filters.find(({ column }) => column === header);
    return JSON.stringify(filter ? [filter.values, filter.others ?? null] : null);
  }
  return [...before, ...after]
    .map(({ column }) => column)
    .filter((column) => rulesOf(before, column) !== rulesOf(after, column));
}

export function withConstant(
  mapping: TableMapping,
  field: MappingField,
  value: string,
): TableMapping {
  const constants = without(mapping.constants, field);
  return { ...mapping, constants: value === '' ? constants : { ...constants, [field]: value } };
}

export function withPeriodColumns(mapping: TableMapping, period_columns: boolean): TableMapping {
  const columns = without(mapping.columns, ...IN_PERIOD_COLUMNS);
  return {
    ...mapping,
    period_columns,
    ...(period_columns && { columns, quantity_extras: undefined }),
  };
}

export function withContent(mapping: TableMapping, content: TableContent): TableMapping {
  return {
    ...mapping,
    columns: without(mapping.columns, ...FOREIGN_TO[content]),
    constants: without(mapping.constants, ...FOREIGN_TO[content]),
    quantity_unit: undefined,
    label_extras: undefined,
    quantity_extras: undefined,
  };
}

/** The sector and level chosen on the page become constants, so that they are saved too. */
export function withScope(mapping: TableMapping, { sector, level }: UploadChoices): TableMapping {
  const constants = { ...mapping.constants };
  if (sector && !mapping.columns.SECTOR) constants.SECTOR = sector;
  if (level && !mapping.columns.LEVEL) constants.LEVEL = level;
  return { ...mapping, constants };
}
