import { isDosedAlike } from '../../rows/isDosedAlike';
import { DOSED_FIELDS } from '../applyFix';
import { medianOf } from '../numbers';
import { sharedDddOf, type Item, type YearSales } from './item';

export interface History {
  sales: YearSales;
  /** For an item of this year, the same item a year earlier. */
  earlier: Map<Item, Item>;
  /** Last year's items that match none of this year's. */
  gone: Item[];
  /** How the typical item grew. A part year or a fault of the whole file shows here. */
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

  // Asked only of the few large items, so a scan costs less than an index.
  const substanceDdd = ({ items }: YearSales, { result, row }: Item): number =>
    items.reduce(
      (sum, other) =>
        other.result.atc5 === result.atc5 && other.row.route === row.route
          ? sum + sharedDddOf(other)
          : sum,
      0,
    );
  const substanceGain = (item: Item): number =>
    substanceDdd(current, item) - growth * substanceDdd(previous, item);
  return { sales: previous, earlier, gone, growth, substanceGain };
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
    (item) => item.id,
    (a, b) => labelOf(a) === labelOf(b),
  );
  match(labelOf, isAlike);
  match((item) => item.id, isAlike);
  match(descriptionOf, isAlike);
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

function descriptionOf({ row, id }: Item): string {
  return row.kind === 'product' ? DOSED_FIELDS.map((field) => row[field]).join() : id;
}
