import { BY_LEVEL_COLUMNS } from '../reading/consumption/columns';
import type { ConsumptionOptions } from '../reading/consumption/options';
import { isForOneFile } from '../reading/questions';
import { isDddMapping, type Mapping } from './mapping';

export type Chosen = Pick<ConsumptionOptions, 'year' | 'sector' | 'level' | 'answers'>;

export const AMOUNT_FIELDS = ['QUANTITY', 'DDD', ...BY_LEVEL_COLUMNS];

function filled<Value>(values: Record<string, Value>): Record<string, Value> {
  const entries = Object.entries(values)
    .filter(([, value]) => String(value).trim() !== '')
    .map(([field, value]): [string, Value] => [field.toUpperCase(), value]);
  return Object.fromEntries(entries);
}

/** Without empty entries, and with each field under its standard name. */
export function tidyMapping(mapping: Mapping): Mapping {
  const { PACKAGES, ...columns } = filled(mapping.columns);
  // Where the ingredients are the only name, they are the label.
  if (columns.INGREDIENTS && (columns.LABEL ?? columns.INGREDIENTS) === columns.INGREDIENTS) {
    if (!isDddMapping({ ...mapping, columns })) columns.LABEL = columns.INGREDIENTS;
    delete columns.INGREDIENTS;
  }
  if (PACKAGES === undefined) return { ...mapping, columns, constants: filled(mapping.constants) };
  const quantity_unit = mapping.quantity_unit ?? 'packages';
  return tidyMapping({ ...mapping, quantity_unit, columns: { QUANTITY: PACKAGES, ...columns } });
}

export function hasField({ columns, constants }: Mapping, field: string): boolean {
  return field in columns || field in constants;
}

/** The fields and settings without which no line can be read. */
export function missingFields(mapping: Mapping, chosen: Chosen): string[] {
  const has = (field: string): boolean => hasField(mapping, field);
  const isByLevel = BY_LEVEL_COLUMNS.some(has);
  const isWide = mapping.period_columns === true;
  const isDdd = isDddMapping(mapping);
  const needs = {
    ATC5: isDdd && !has('ATC5'),
    LABEL: !isDdd && !('LABEL' in mapping.columns),
    QUANTITY:
      !isWide &&
      !(chosen.answers?.quantity ?? mapping.answers?.quantity) &&
      !AMOUNT_FIELDS.some((field) => field in mapping.columns),
    quantity_unit: !isDdd && !mapping.quantity_unit && !has('UNIT'),
    YEAR:
      !isWide &&
      !mapping.period_sheets &&
      !has('PERIOD') &&
      !has('YEAR') &&
      chosen.year === undefined,
    SECTOR: !has('SECTOR') && !chosen.sector,
    LEVEL: !has('LEVEL') && !chosen.level && !isByLevel,
    STRENGTH_UNIT: !isDdd && has('STRENGTH') && !has('STRENGTH_UNIT'),
  };
  return Object.entries(needs).flatMap(([field, isNeeded]) => (isNeeded ? [field] : []));
}

/** A mapping as it is saved: what holds for the next file with these headers, whoever sends it. */
export interface KeptMapping {
  mapping: Mapping;
  /** The last file's period was a constant, so the next must not pass for a whole year. */
  needsPeriod: boolean;
  /** Files with these headers have come from named sources, so the next must name its own. */
  needsSource?: boolean;
}

export function keepMapping(mapping: Mapping, { sector, level }: Chosen): KeptMapping {
  const { sheet: _sheet, header_row: _row, ...rest } = mapping;
  const { YEAR: _year, SOURCE: _source, PERIOD, ...constants } = mapping.constants;
  if (sector && !hasField(mapping, 'SECTOR')) constants.SECTOR = sector;
  if (level && !hasField(mapping, 'LEVEL')) constants.LEVEL = level;
  if (rest.answers)
    rest.answers = Object.fromEntries(
      Object.entries(rest.answers).filter(([key, reply]) => reply !== '' && !isForOneFile(key)),
    );
  return { mapping: { ...rest, constants }, needsPeriod: PERIOD !== undefined };
}

/** A sector or level that is chosen for this file goes before the saved one. */
export function reuseMapping({ mapping }: KeptMapping, { sector, level }: Chosen): Mapping {
  const constants = { ...mapping.constants };
  if (sector && 'SECTOR' in constants) constants.SECTOR = sector;
  if (level && 'LEVEL' in constants) constants.LEVEL = level;
  return { ...mapping, constants };
}
