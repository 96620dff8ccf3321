import type { Case, Lead } from '../lead';
import { timesApart } from '../numbers';
import type { ProductItem } from '../sales/item';
import type { Usual } from '../sales/usuals';
import { DDD_PER_ITEM } from './strengthUnit';

const FAR = 8;
const MOST_DDD_PER_TABLET = 4;
const MOST_DDD_PER_PACKAGE = 2000;
/** Stand in for the substance's usual where the year has too few of its products. */
const TYPICAL = { dddPerTablet: 0.5, dddPerBottle: 2, packsize: 100 };
/** Packs of 10 and of 100 are both common, so a large pack must weigh more to be worth a look. */
const LEAST_SHARE = { impossible: 0.001, strength: 0.02, pack: 0.05 };

/** Sets a package against the substance's other products, and against what any package holds. */
export function checkUnusualPackage(
  item: ProductItem,
  { history }: Case,
  peers: Usual | null,
  total: number,
): Lead | null {
  const { row, result } = item;
  const dddPerPackage = result.dddPerUnit;
  if (dddPerPackage === null) return null;
  const perItem = dddPerPackage / row.packsize;
  const isTablet = row.volume === null && row.route === 'O' && row.packsize > 1;
  const leadIf = (leastShare: number, usual: number, variant?: string): Lead | null => {
    const effect = item.reach * usual - item.size;
    if (Math.abs(effect) < leastShare * total) return null;
    return { code: 'unusual_package', variant, item, params: { dddPerPackage, usual }, effect };
  };

  const isFarFromPeers = peers !== null && timesApart(perItem, peers.perItem) >= FAR;
  const most = isTablet ? MOST_DDD_PER_TABLET : DDD_PER_ITEM.most;
  // The range is that of antibacterials: a depot injection of an antiviral holds months of doses.
  const isTooMuch = perItem > (result.amClass === 'ATB' ? most : most * FAR);
  if (isTooMuch || perItem < DDD_PER_ITEM.least) {
    if (isFarFromPeers) return leadIf(LEAST_SHARE.impossible, peers.perItem * row.packsize);
    const typical = row.volume === null ? TYPICAL.dddPerTablet : TYPICAL.dddPerBottle;
    return leadIf(LEAST_SHARE.impossible, typical * row.packsize, 'any');
  }
  if (dddPerPackage > MOST_DDD_PER_PACKAGE) {
    return leadIf(LEAST_SHARE.impossible, perItem * TYPICAL.packsize, 'any');
  }

  if (!peers || history?.earlier.get(item)?.result.dddPerUnit === dddPerPackage) return null;
  if (isFarFromPeers) return leadIf(LEAST_SHARE.strength, peers.perItem * row.packsize);
  return dddPerPackage >= FAR * peers.perPackage
    ? leadIf(LEAST_SHARE.pack, peers.perPackage)
    : null;
}
