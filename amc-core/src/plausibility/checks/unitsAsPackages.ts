import { targetOf, type Case, type Lead } from '../lead';
import { timesApart } from '../numbers';
import type { History } from '../sales/compareYears';
import { isProduct, type Item, type ProductItem } from '../sales/item';
import type { Fix, FixTarget } from '../suspicion';

const SMALLEST_PACK = 3;
const ABOUT = 1.4;
const LEAST_SHARE = 0.02;
/** The odds against all of a product's quantities being multiples of its pack size by chance. */
const ODDS = { alone: 1000, withOutsizeShare: 10 };
const MOST_ROUNDED = 0.2;

export function isMultipleOfPack({ row, commonDivisor }: ProductItem): boolean {
  return commonDivisor % row.packsize === 0;
}

/** Whether the quantity is last year's times the pack size. Null where there is none to compare. */
export function grewByPackSize(
  item: ProductItem,
  history: History,
  growth: number,
): boolean | null {
  const before = history.earlier.get(item);
  if (!before || !(before.sharedUnits > 0 && item.sharedUnits > 0)) return null;
  return timesApart(item.sharedUnits, before.sharedUnits * growth * item.row.packsize) < ABOUT;
}

export function effectOfDividing({ row, result, reach, singleUnitsReach }: ProductItem): number {
  const size = (reach - singleUnitsReach) * (result.dddPerUnit ?? 0);
  return row.packsize > 1 ? size / row.packsize - size : 0;
}

/** None where several sources add up to the quantities and some of them may count packages. */
export function proposeDividing(
  items: ProductItem[],
  year: number,
  product: FixTarget | null,
): Fix | undefined {
  const sources = [...new Set(items.flatMap((item) => item.sources))];
  if (sources.length > 1 && !items.every(isMultipleOfPack)) return undefined;
  return { kind: 'divide_packages', year, product, sources };
}

export function checkUnitsAsPackages(
  item: Item,
  { sales, history }: Case,
  total: number,
  isOutsize: boolean,
): Lead | null {
  if (!isProduct(item) || item.row.packsize < SMALLEST_PACK) return null;
  const { packsize } = item.row;
  const effect = effectOfDividing(item);
  if (-effect < LEAST_SHARE * total) return null;

  const grew = history && grewByPackSize(item, history, history.growth);
  if (grew === false) return null;
  if (grew === null) {
    const odds = isOutsize ? ODDS.withOutsizeShare : ODDS.alone;
    if (!isMultipleOfPack(item) || packsize ** item.records < odds) return null;
    // Where quantities are rounded, multiples prove nothing.
    const alike = sales.items.filter((other) => other.commonDivisor % packsize === 0);
    if (alike.length - 1 >= MOST_ROUNDED * (sales.items.length - 1)) return null;
  }
  return {
    code: 'units_as_packages',
    variant: grew ? 'grew' : 'multiples',
    item,
    params: { packsize, packages: Math.round(item.units) },
    effect,
    fix: proposeDividing([item], sales.year, targetOf(item)),
  };
}
