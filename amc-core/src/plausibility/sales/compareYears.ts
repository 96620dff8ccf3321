import { isDosedAlike } from '../../rows/isDosedAlike';
import { medianOf } from '../numbers';
import { descriptionOf, sharedDddOf, type Item, type YearSales } from './item';

export interface History {
  sales: YearSales;
  /** For an item of this year, the same item a year earlier. */
  earlier: Map<Item, Item>;
  /** Last year's items that match none of this year's. */
  gone: Item[];
  /** How the typical item grew. A fault of the whole file shows here. */
  growth: number;
  /** The DDD that the item's substance and route gained, beyond `growth`. */
  substanceGain(item: Item): number;
}

const FEWEST_FOR_A_TREND = 5;

export function compareYears(current: YearSales, previous: YearSales): History {
  const { earlier, gone } = matchItems(current.items, previous.items);
  const ratios: number[] = [];
  for (const [item, before] of earlier) {
    if (item.sharedUnits > 0 && before.sharedUnits > 0) {
      ratios.push(item.sharedUnits / before.sharedUnits);
    }
  }
  const growth = ratios.length >= FEWEST_FOR_A_TREND ? medianOf(ratios) : 1;

  let gains: Map<string, number> | undefined;
  const substanceGain = (item: Item): number => {
    gains ??= gainsBySubstance(current, previous, growth);
    return gains.get(substanceOf(item)) ?? 0;
  };
  return { sales: previous, earlier, gone, growth, substanceGain };
}

function substanceOf({ result, row }: Item): string {
  return result.atc5 + row.route;
}

function gainsBySubstance(
  current: YearSales,
  previous: YearSales,
  growth: number,
): Map<string, number> {
  const gains = new Map<string, number>();
  const add = (item: Item, factor: number): void => {
    const key = substanceOf(item);
    gains.set(key, (gains.get(key) ?? 0) + factor * sharedDddOf(item));
  };
  for (const item of current.items) add(item, 1);
  for (const item of previous.items) add(item, -growth);
  return gains;
}

/** Ids change between years, and some are only line numbers, so an id alone makes no match. */
function matchItems(current: Item[], previous: Item[]): Pick<History, 'earlier' | 'gone'> {
  const earlier = new Map<Item, Item>();
  let [fresh, gone] = [current, previous];

  function match(keyOf: (item: Item) => string, isSame: (a: Item, b: Item) => boolean): void {
    if (fresh.length === 0 || gone.length === 0) return;
    const candidates = indexByKey(gone, keyOf);
    const taken = new Set<Item>();
    indexByKey(fresh, keyOf).forEach((item, key) => {
      const before = candidates.get(key);
      if (!item || !before || !isSame(item, before)) return;
      earlier.set(item, before);
      taken.add(before);
    });
    fresh = fresh.filter((item) => !earlier.has(item));
    gone = gone.filter((item) => !taken.has(item));
  }

  const isAlike = (a: Item, b: Item): boolean => isDosedAlike(a.row, b.row);
  match(
    (item) => `${item.id}\n${labelOf(item)}`,
    () => true,
  );
  match(labelOf, isAlike);
  match((item) => item.id, isAlike);
  match(({ row }) => descriptionOf(row), isAlike);
  return { earlier, gone };
}

/** Null for a key that several items share. */
function indexByKey(items: Item[], keyOf: (item: Item) => string): Map<string, Item | null> {
  const index = new Map<string, Item | null>();
  for (const item of items) {
    const key = keyOf(item);
    index.set(key, index.has(key) ? null : item);
  }
  return index;
}

function labelOf({ row, id }: Item): string {
  return row.kind === 'product' ? row.label : id;
}
