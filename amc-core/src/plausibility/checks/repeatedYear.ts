import type { Case, Lead } from '../lead';
import { sumOf } from '../numbers';
import type { History } from '../sales/compareYears';
import type { Item } from '../sales/item';

const FEWEST = 3;
const MOST = 0.8;
// Sums of the same fractions in another order differ in their last digits.
const SAME = 1e-9;
const UNITS_IN: Record<string, (item: Item) => number> = {
  PUB: (item) => item.sharedPublicUnits,
  PRI: (item) => item.sharedPrivateUnits,
};

/** Last year's file under this year's date, for the whole year or for one sector. */
export function checkRepeatedYear({ sales, history }: Case): Lead | null {
  if (!history) return null;
  const whole = repeats(sales.items, history, (item) => item.sharedUnits);
  if (whole) return whole;
  for (const [sector, unitsOf] of Object.entries(UNITS_IN)) {
    const lead = repeats(sales.items, history, unitsOf);
    if (lead) return { ...lead, variant: 'sector', params: { ...lead.params, sector } };
  }
  return null;
}

function repeats(items: Item[], history: History, unitsOf: (item: Item) => number): Lead | null {
  const sold = items.filter((item) => unitsOf(item) > 0);
  const same = sold.filter((item) => {
    const before = history.earlier.get(item);
    return before && Math.abs(unitsOf(before) / unitsOf(item) - 1) < SAME;
  });
  if (same.length < FEWEST || same.length < MOST * sold.length) return null;
  return {
    code: 'year_repeated',
    params: { same: same.length, all: sold.length },
    effect: null,
    sizeInDoubt: sumOf(same, (item) => (item.size * unitsOf(item)) / item.units),
    evidence: [sumOf(same, unitsOf)],
  };
}
