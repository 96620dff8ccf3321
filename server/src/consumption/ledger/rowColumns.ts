import { LEVELS } from '@amc-portal/amc-core';
import type { Amount, RowResult, SourceRow } from '@amc-portal/amc-core';
import type { ResultColumns, SourceColumns } from './rowTables';

export function toSourceColumns(row: SourceRow): SourceColumns {
  const product = row.kind === 'product' ? row : null;
  const substance = row.kind === 'substance' ? row : null;
  return {
    kind: row.kind,
    sheet: row.sheet,
    sheet_row: row.rowNumber,
    sector: row.sector,
    province_id: row.provinceId,
    levels: row.levels.join(''),
    total_packages: row.packages.T,
    community_packages: row.packages.C,
    hospital_packages: row.packages.H,
    atc5: row.atc5,
    route: row.route,
    salt: row.salt,
    combination: row.combination,
    product_id: product?.productId ?? null,
    label: product?.label ?? null,
    packsize: product?.packsize ?? null,
    strength: product?.strength ?? null,
    strength_unit: product?.strengthUnit ?? null,
    concentration_volume: product?.concentrationVolume ?? null,
    volume: product?.volume ?? null,
    details_json: product?.details ? JSON.stringify(product.details) : null,
    total_ddd: substance?.reportedDdd.T ?? null,
    community_ddd: substance?.reportedDdd.C ?? null,
    hospital_ddd: substance?.reportedDdd.H ?? null,
    atc_version: substance?.atcVersion ?? null,
  };
}

function filled<Value>(value: Value | null): Value {
  if (value === null) throw new Error('A stored row lacks a value that its kind requires');
  return value;
}

export function fromSourceColumns(stored: SourceColumns, year: number): SourceRow {
  const common = {
    sheet: stored.sheet,
    rowNumber: stored.sheet_row,
    year,
    sector: stored.sector,
    provinceId: stored.province_id,
    levels: LEVELS.filter((level) => stored.levels.includes(level)),
    packages: {
      T: stored.total_packages,
      C: stored.community_packages,
      H: stored.hospital_packages,
    },
    atc5: stored.atc5,
    route: stored.route,
    salt: stored.salt,
    combination: stored.combination,
  };
  if (stored.kind === 'substance') {
    return Object.assign(common, {
      kind: stored.kind,
      reportedDdd: { T: stored.total_ddd, C: stored.community_ddd, H: stored.hospital_ddd },
      atcVersion: filled(stored.atc_version),
    });
  }
  return Object.assign(common, {
    kind: stored.kind,
    productId: filled(stored.product_id),
    label: filled(stored.label),
    packsize: filled(stored.packsize),
    strength: filled(stored.strength),
    strengthUnit: filled(stored.strength_unit),
    concentrationVolume: stored.concentration_volume,
    volume: stored.volume,
    details: JSON.parse(stored.details_json ?? 'null') as Record<string, string> | null,
  });
}

export function toResultColumns(result: RowResult): ResultColumns {
  return {
    current_atc5: result.atc5,
    am_class: result.amClass,
    aware: result.aware,
    left_out: result.leftOut,
    content: result.content?.value ?? null,
    content_unit: result.content?.unit ?? null,
    dose: result.dose?.value ?? null,
    dose_unit: result.dose?.unit ?? null,
    factor: result.factor,
    ddd_per_unit: result.dddPerUnit,
  };
}

function amount(value: number | null, unit: string | null): Amount | null {
  return value === null || unit === null ? null : { value, unit };
}

export function fromResultColumns(stored: ResultColumns): RowResult {
  return {
    atc5: stored.current_atc5,
    amClass: stored.am_class,
    aware: stored.aware,
    leftOut: stored.left_out,
    content: amount(stored.content, stored.content_unit),
    dose: amount(stored.dose, stored.dose_unit),
    factor: stored.factor,
    dddPerUnit: stored.ddd_per_unit,
  };
}
