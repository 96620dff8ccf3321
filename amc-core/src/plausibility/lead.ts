import { calculateProduct, type DosedProduct } from '../calculation/calculateRow';
import type { AmClass } from '../codes/codes';
import type { LabelReader } from '../labels/labelReading';
import { COLUMN_OF, DOSED_FIELDS } from '../products/productVersions';
import type { Reference } from '../reference/reference';
import type { History } from './sales/compareYears';
import type { Item, ProductItem, YearSales } from './sales/item';
import type { Fix, FixTarget, Suspicion, SuspicionCode } from './suspicion';

export interface Tools {
  reference: Reference;
  readLabel: LabelReader;
}

/** What every check is given. */
export interface Case extends Tools {
  sales: YearSales;
  history: History | null;
}

/** What a check finds, before it is ranked. */
export interface Lead {
  code: SuspicionCode;
  variant?: string;
  /** A cause that the evidence singles out, instead of the code's usual ones. */
  cause?: Suspicion['cause'];
  item?: Item;
  /** For a lead without an item that is about one class only. */
  amClass?: AmClass;
  params: Suspicion['params'];
  /** The change if the lead is right, in the unit of `Item.size`. Null is unknown. */
  effect: number | null;
  /** Ranks a lead whose effect is unknown. */
  sizeInDoubt?: number;
  /** The numbers behind it, besides the item's own. */
  evidence?: (string | number)[];
  fix?: Fix;
}

export function targetOf({ row }: ProductItem): FixTarget {
  const { productId, label } = row;
  return { ...pickFields(row, DOSED_FIELDS), productId, label } as FixTarget;
}

export function pickFields(
  product: DosedProduct,
  fields: readonly (keyof DosedProduct)[],
): Partial<DosedProduct> {
  return Object.fromEntries(fields.map((field) => [field, product[field]]));
}

/** The fix that gives a product another description, with its effect and both sets of values. */
export function proposeDescription(
  item: ProductItem,
  proposed: DosedProduct,
  reference: Reference,
): Pick<Lead, 'item' | 'params' | 'fix'> & { effect: number } {
  const { row } = item;
  const fields = DOSED_FIELDS.filter((field) => proposed[field] !== row[field]);
  const cellsOf = (product: DosedProduct): string =>
    fields.map((field) => `${COLUMN_OF[field]} ${product[field] ?? '–'}`).join(', ');
  const changes = pickFields(proposed, fields);
  const repacked = row.packsize > 0 ? row.packsize / proposed.packsize : 1;
  const reach = item.reach + item.singleUnitsReach * (repacked - 1);
  return {
    item,
    params: { given: cellsOf(row), proposed: cellsOf(proposed) },
    effect: reach * (calculateProduct(proposed, reference).dddPerUnit ?? 0) - item.size,
    fix: { kind: 'change_product', year: row.year, product: targetOf(item), changes },
  };
}
