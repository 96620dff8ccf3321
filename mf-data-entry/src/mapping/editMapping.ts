import type { MappingField } from '@amc-portal/amc-core';
import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import type { UploadChoices } from '../batch-upload/api';

/** What the columns of a wide table stand in for. */
export const IN_PERIOD_COLUMNS = ['QUANTITY', 'DDD', 'PERIOD'];

export type TableContent = 'products' | 'ddd';

/** The fields and settings that mean nothing in a table of that content. */
export const FOREIGN_TO: Record<TableContent, string[]> = {
  products: ['DDD', 'ATC_VERSION'],
  ddd: [
    ...['LABEL', 'QUANTITY', 'quantity_unit', 'label_extras', 'PRODUCT_ID', 'PACKSIZE'],
    ...['STRENGTH', 'STRENGTH_UNIT', 'CONCENTRATION_VOLUME', 'VOLUME', 'COMBINATION'],
    ...['TOTAL_PACKAGES', 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'],
  ],
};

function without<Value>(record: Record<string, Value>, ...fields: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !fields.includes(name)));
}

/** A field has a column or a constant, and a column serves one field. */
export function withColumn(
  mapping: TableMapping,
  field: MappingField,
  header: string | undefined,
): TableMapping {
  const columns = without(mapping.columns, field);
  if (header === undefined) return { ...mapping, columns };
  const others = Object.entries(columns).filter(([, taken]) => taken !== header);
  return {
    ...mapping,
    columns: { ...Object.fromEntries(others), [field]: header },
    constants: without(mapping.constants, field),
    label_extras: mapping.label_extras?.filter((extra) => extra !== header),
  };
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
  return { ...mapping, period_columns, columns: period_columns ? columns : mapping.columns };
}

export function withContent(mapping: TableMapping, content: TableContent): TableMapping {
  return {
    ...mapping,
    columns: without(mapping.columns, ...FOREIGN_TO[content]),
    constants: without(mapping.constants, ...FOREIGN_TO[content]),
    quantity_unit: undefined,
    label_extras: undefined,
  };
}

/** The sector and level chosen on the page become constants, so that they are saved too. */
export function withScope(mapping: TableMapping, { sector, level }: UploadChoices): TableMapping {
  const constants = { ...mapping.constants };
  if (sector && !mapping.columns.SECTOR) constants.SECTOR = sector;
  if (level && !mapping.columns.LEVEL) constants.LEVEL = level;
  return { ...mapping, constants };
}
