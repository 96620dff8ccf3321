import { getOrCreate, LEVELS } from '@amc-portal/amc-core';
import type {
  Amount,
  Level,
  ProductRow,
  ProductVersion,
  RowResult,
  SaleRow,
} from '@amc-portal/amc-core';
import type { ResultColumns, SaleColumns } from './tables';

function ownDetails(row: ProductRow, version: ProductVersion): string | null {
  if (!row.details && row.label === version.label) return null;
  const own = Object.entries(row.details ?? {}).filter(
    ([name, value]) => version.details?.[name] !== value,
  );
  if (row.label !== version.label) own.push(['LABEL', row.label]);
  return own.length > 0 ? JSON.stringify(Object.fromEntries(own)) : null;
}

export function toSaleColumns(row: SaleRow, version: ProductVersion | undefined): SaleColumns {
  const quantity = row.kind === 'product' ? row.quantity : null;
  const substance = row.kind === 'substance' ? row : null;
  return {
    kind: row.kind,
    sheet: row.sheet,
    sheet_row: row.rowNumber,
    line_mark: row.lineMark,
    months: row.months,
    sector: row.sector,
    province_id: row.provinceId,
    levels: row.levels.join(''),
    total_packages: row.packages.T,
    community_packages: row.packages.C,
    hospital_packages: row.packages.H,
    quantity_unit: quantity?.unit ?? null,
    total_quantity: quantity?.amounts.T ?? null,
    community_quantity: quantity?.amounts.C ?? null,
    hospital_quantity: quantity?.amounts.H ?? null,
    atc5: row.atc5,
    route: row.route,
    salt: row.salt,
    combination: row.combination,
    version_id: version?.versionId ?? null,
    details_json: row.kind === 'product' ? ownDetails(row, filled(version)) : null,
    total_ddd: substance?.reportedDdd.T ?? null,
    community_ddd: substance?.reportedDdd.C ?? null,
    hospital_ddd: substance?.reportedDdd.H ?? null,
    atc_version: substance?.atcVersion ?? null,
  };
}

export function filled<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined)
    throw new Error('A stored row lacks a value that its kind requires');
  return value;
}

export function levelsIn(letters: string): Level[] {
  return LEVELS.filter((level) => letters.includes(level));
}

const levelSets = new Map<string, readonly Level[]>();

/** The driver makes a new string for each cell, and a year's rows repeat few. */
export type Share = <Text extends string | null>(text: Text) => Text;

export function createShare(): Share {
  const texts = new Map<string | null, string | null>();
  return (text) => getOrCreate(texts, text, () => text) as typeof text;
}

/** Spelled out, because a spread makes each of these many objects slower and larger. */
export function fromSaleColumns(
  stored: SaleColumns,
  { year, source }: Pick<SaleRow, 'year' | 'source'>,
  version: ProductVersion | undefined,
  share: Share = (text) => text,
): SaleRow {
  const sheet = share(stored.sheet);
  const sector = share(stored.sector);
  const atc5 = share(stored.atc5);
  const route = share(stored.route);
  const levels = getOrCreate(levelSets, stored.levels, () => levelsIn(stored.levels));
  const packages = {
    T: stored.total_packages,
    C: stored.community_packages,
    H: stored.hospital_packages,
  };
  if (stored.kind === 'substance') {
    return {
      kind: 'substance',
      sheet,
      rowNumber: stored.sheet_row,
      lineMark: stored.line_mark,
      source,
      year,
      months: stored.months,
      sector,
      provinceId: stored.province_id,
      packages,
      levels,
      reportedDdd: { T: stored.total_ddd, C: stored.community_ddd, H: stored.hospital_ddd },
      atcVersion: filled(stored.atc_version),
      atc5,
      route,
      salt: stored.salt,
      combination: stored.combination,
    };
  }
  const product = filled(version);
  let { label, details } = product;
  if (stored.details_json) {
    const { LABEL, ...own } = JSON.parse(stored.details_json) as Record<string, string>;
    label = LABEL ?? label;
    if (Object.keys(own).length > 0) details = { ...details, ...own };
  }
  return {
    kind: 'product',
    sheet,
    rowNumber: stored.sheet_row,
    lineMark: stored.line_mark,
    source,
    year,
    months: stored.months,
    sector,
    provinceId: stored.province_id,
    packages,
    quantity: stored.quantity_unit && {
      unit: share(stored.quantity_unit),
      amounts: {
        T: stored.total_quantity,
        C: stored.community_quantity,
        H: stored.hospital_quantity,
      },
    },
    levels,
    productId: product.productId,
    label,
    packsize: product.packsize,
    strength: product.strength,
    strengthUnit: product.strengthUnit,
    concentrationVolume: product.concentrationVolume,
    volume: product.volume,
    details,
    atc5,
    route,
    salt: stored.salt,
    combination: stored.combination,
  };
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

export function holdsResult(stored: ResultColumns, result: RowResult): boolean {
  return (
    stored.ddd_per_unit === result.dddPerUnit &&
    stored.current_atc5 === result.atc5 &&
    stored.am_class === result.amClass &&
    stored.aware === result.aware &&
    stored.left_out === result.leftOut &&
    stored.content === (result.content?.value ?? null) &&
    stored.content_unit === (result.content?.unit ?? null) &&
    stored.dose === (result.dose?.value ?? null) &&
    stored.dose_unit === (result.dose?.unit ?? null) &&
    stored.factor === result.factor
  );
}
