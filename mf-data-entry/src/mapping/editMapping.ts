import type { MappingField } from '@amc-portal/amc-core';
import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import type { UploadChoices } from '../batch-upload/api';

function without<Value>(record: Record<string, Value>, field: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => name !== field));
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
  const columns = without(without(mapping.columns, 'QUANTITY'), 'PERIOD');
  return { ...mapping, period_columns, columns: period_columns ? columns : mapping.columns };
}

/** The sector and level chosen on the page become constants, so that they are saved too. */
export function withScope(mapping: TableMapping, { sector, level }: UploadChoices): TableMapping {
  const constants = { ...mapping.constants };
  if (sector && !mapping.columns.SECTOR) constants.SECTOR = sector;
  if (level && !mapping.columns.LEVEL) constants.LEVEL = level;
  return { ...mapping, constants };
}
