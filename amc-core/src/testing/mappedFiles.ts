import type { Product } from '../rows/row';
import type { Cell, Sheet } from '../sheets/sheet';
import { smallIndex } from './smallIndex';

export const READING_OPTIONS = {
  country: 'NPL',
  provinces: [{ id: 7, name: 'Gandakī', code: 'NP-P4' }],
  indexYear: 2026,
  currentYear: 2026,
  reference: smallIndex,
};

/** Amoxicillin 500 MG × 10 by mouth, unless told otherwise. */
export function registered(label: string, fields: Partial<Product> = {}): Product {
  return {
    productId: `id ${label}`,
    label,
    atc5: 'J01CA04',
    route: 'O',
    salt: null,
    combination: null,
    packsize: 10,
    strength: 500,
    strengthUnit: 'MG',
    concentrationVolume: null,
    volume: null,
    details: null,
    ...fields,
  };
}

export function sheetOf(...rows: Cell[][]): Sheet {
  return { name: 'Sales', rows };
}
