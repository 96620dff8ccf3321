import type { Case, Lead } from '../lead';
import { sumOf } from '../numbers';
import { FEWEST_FOR_A_MARKET, isProduct, sharedDddOf, sizeOf, type Item } from '../sales/item';

const SHARE = { least: 0.07, most: 0.5, substance: 0.6 };
/** The fewer the products, the larger each one's share may be. */
const TIMES_AN_EVEN_SHARE = 8;
const TIMES_A_RUNNER_UP = 2.5;
/** The third after it, so that two wrong products do not hide each other. */
const RUNNER_UP = 3;

/** Antibacterials only: one antiretroviral can rightly outweigh all the rest. */
export function findOutsizeShares({ history }: Case, sound: Item[]): Lead[] {
  const items = sound.filter(({ result, size }) => result.amClass === 'ATB' && size > 0);
  if (items.length < FEWEST_FOR_A_MARKET) return [];
  const total = sizeOf(items);
  const limit = Math.min(SHARE.most, Math.max(SHARE.least, TIMES_AN_EVEN_SHARE / items.length));
  if (!items.some(({ size }) => size >= limit * total)) return [];

  const ranked = items.sort((a, b) => b.size - a.size);
  return ranked.slice(0, RUNNER_UP).flatMap((item, rank): Lead[] => {
    const share = item.size / total;
    const yardstick = ranked[rank + RUNNER_UP]?.size ?? 0;
    if (share < (isProduct(item) ? limit : SHARE.substance)) return [];
    if (item.size < TIMES_A_RUNNER_UP * yardstick) return [];

    const before = history?.earlier.get(item);
    if (history && before) {
      const shareBefore = sharedDddOf(before) / sumOf(history.sales.antibacterials, sharedDddOf);
      const shareNow = sharedDddOf(item) / sumOf(items, sharedDddOf);
      if (share < SHARE.substance && shareNow < 2 * shareBefore) return [];
    }
    const params = { percent: share * 100 };
    return [{ code: 'outsize_share', item, params, effect: yardstick - item.size }];
  });
}
