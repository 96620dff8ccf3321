import type { Case, Lead } from '../lead';
import { sumOf } from '../numbers';
import { sharedDddOf, sizeOf, totalsOf, type Item, type YearSales } from '../sales/item';
import { LARGE_SHARE } from './productChange';

/** With most of last year's products absent, the file is at fault and not each of them. */
export function lacksMostItems({ sales, history }: Case): boolean {
  const countIn = ({ items }: YearSales): number => items.filter((one) => one.sharedUnits).length;
  return history !== null && countIn(sales) < countIn(history.sales) / 2;
}

export function findVanished(facts: Case, sound: Item[]): Lead[] {
  const { history } = facts;
  if (!history || facts.sales.isPartYear || lacksMostItems(facts)) return [];
  const sizePerDdd =
    sizeOf(sound) / sumOf(sound, (one) => one.units * (one.result.dddPerUnit ?? 0));
  const totalFor = totalsOf(sound);
  const leadOf = (before: Item, item: Item, variant?: string): Lead[] => {
    const expected = sharedDddOf(before) * history.growth;
    const effect = expected * sizePerDdd;
    if (!(effect >= LARGE_SHARE * totalFor(before.result.amClass))) return [];
    if (history.substanceGain(before) > -expected / 2) return [];
    const params = { dddBefore: Math.round(sharedDddOf(before)) };
    return [{ code: 'product_vanished', variant, item, params, effect }];
  };

  // Last year's row numbers would point into the wrong file.
  const absent = history.gone.flatMap((before) =>
    leadOf(before, before).map((lead) => ({ ...lead, item: { ...before, firstRows: [] } })),
  );
  const uncounted = sound
    .filter(({ size }) => size <= 0)
    .flatMap((item) => {
      const before = history.earlier.get(item);
      return before ? leadOf(before, item, item.result.leftOut ? 'left_out' : undefined) : [];
    });
  return [...absent, ...uncounted];
}
