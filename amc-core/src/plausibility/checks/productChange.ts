import { atcClassOf } from '../../codes/codes';
import type { Case, Lead } from '../lead';
import { timesApart } from '../numbers';
import { sharedDddOf, type Item } from '../sales/item';

export const LARGE_SHARE = 0.03;
/** A slip of one digit, less what a product may really lose in the same year. */
const ABOUT_TENFOLD = 7;

function loneDddOf(item: Item | undefined): number {
  return item ? item.loneSourceUnits * (item.result.dddPerUnit ?? 0) : 0;
}

/** A large product that appeared, or that jumped or fell tenfold against the other products. */
export function checkProductChange(
  item: Item,
  { sales, history }: Case,
  total: number,
): Lead | null {
  const ddd = sharedDddOf(item);
  if (!history || !(ddd > 0)) return null;
  const before = history.earlier.get(item);
  const dddBefore = before ? Math.max(0, sharedDddOf(before)) : 0;
  const expected = dddBefore * history.growth;
  if (timesApart(ddd, expected) < ABOUT_TENFOLD) return null;
  // The months that one year lacks may hold the very delivery that makes the difference.
  if (ddd > expected ? history.sales.isPartYear || ddd < dddBefore * 2 : sales.isPartYear)
    return null;
  // So may a source that only one year has, if the product changed hands.
  const elsewhere = ddd > expected ? loneDddOf(before) * history.growth : loneDddOf(item);
  if (Math.max(ddd, expected) < ABOUT_TENFOLD * (Math.min(ddd, expected) + elsewhere)) return null;
  const effect = ((expected - ddd) * item.sharedReach) / item.sharedUnits;
  if (Math.abs(effect) < LARGE_SHARE * total) return null;
  // A brand that takes another's place leaves its substance as it was.
  if (history.substanceGain(item) / (ddd - expected) < 0.5) return null;

  const params = { ddd: Math.round(ddd), dddBefore: Math.round(dddBefore) };
  if (dddBefore > 0) {
    const code = ddd > expected ? 'product_jumped' : 'product_fell';
    return { code, item, params, effect, evidence: [dddBefore] };
  }
  const atcClass = atcClassOf(item.result.atc5);
  const isNewClass = !history.sales.items.some(
    ({ result }) => atcClassOf(result.atc5) === atcClass,
  );
  return isNewClass ? null : { code: 'product_appeared', item, params, effect };
}
