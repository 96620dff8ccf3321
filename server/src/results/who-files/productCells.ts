import type { SoldProduct } from '@amc-portal/amc-core';
import type { WrittenCell } from '../../platform';

/** Without the noise that sums and shares leave in the last digits. */
export function tidy(value: number): number {
  return Number(value.toPrecision(14));
}

export function sumOf(values: readonly (number | null)[]): number | null {
  if (values.length === 0 || values.includes(null)) return null;
  return tidy(values.reduce((sum: number, value) => sum + (value ?? 0), 0));
}

function yearCell(text: string | undefined): WrittenCell {
  return text && /^\d{4}$/.test(text) ? Number(text) : text;
}

/** By the column names of WHO's workbook. */
export function productCells(id: string, product: SoldProduct): Record<string, WrittenCell> {
  const { details } = product;
  return {
    ...details,
    PRODUCT_ID: id,
    LABEL: product.label,
    PACKSIZE: product.packsize,
    ROUTE_ADMIN: product.route,
    STRENGTH: product.strength,
    STRENGTH_UNIT: product.strengthUnit === 'MIU' ? 'MU' : product.strengthUnit,
    CONCENTRATION_VOLUME: product.concentrationVolume,
    VOLUME: product.volume,
    ATC5: product.atc5,
    SALT: product.salt,
    COMBINATION: product.combination,
    YEAR_AUTHORIZATION: yearCell(details?.YEAR_AUTHORIZATION),
    YEAR_WITHDRAWAL: yearCell(details?.YEAR_WITHDRAWAL),
  };
}
