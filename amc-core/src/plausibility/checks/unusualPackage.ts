import { groupBy } from '../../collections/groupBy';
import { getOrCreate } from '../../collections/getOrCreate';
import type { Case, Lead } from '../lead';
import { medianOf, timesApart } from '../numbers';
import { isProduct, type ProductItem } from '../sales/item';
import { DDD_PER_ITEM } from './strengthUnit';

const FAR = 8;
const FEWEST_PEERS = 3;
const MOST_DDD_PER_TABLET = 4;
const MOST_DDD_PER_PACKAGE = 2000;
/** Stand in for the substance's usual where the year has too few of its products. */
const TYPICAL = { dddPerTablet: 0.5, dddPerBottle: 2, packsize: 100 };
/** Packs of 10 and of 100 are both common, so a large pack must weigh more to be worth a look. */
const LEAST_SHARE = { impossible: 0.001, strength: 0.02, pack: 0.05 };

interface Usual {
  perItem: number;
  perPackage: number;
}

/** Sets a package against the substance's other products, and against what any package holds. */
export function createPackageCheck({
  sales,
  history,
}: Case): (item: ProductItem, total: number) => Lead | null {
  const usualOf = createUsuals(sales.items.filter(isProduct));
  return (item, total) => {
    const { row, result } = item;
    const dddPerPackage = result.dddPerUnit;
    if (dddPerPackage === null) return null;
    const perItem = dddPerPackage / row.packsize;
    const peers = usualOf(item);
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
  };
}

/** The medians of the products with an item's substance and route, liquids apart from solids. */
function createUsuals(products: ProductItem[]): (item: ProductItem) => Usual | null {
  const bySubstance = groupBy(products, ({ result }) => result.atc5);
  const usuals = new Map<string, Usual | null>();
  return ({ row, result }) =>
    getOrCreate(usuals, `${result.atc5}${row.route}${row.volume === null}`, () => {
      const peers = (bySubstance.get(result.atc5) ?? []).filter(
        (other) =>
          other.result.dddPerUnit !== null &&
          other.row.route === row.route &&
          (other.row.volume === null) === (row.volume === null),
      );
      if (peers.length < FEWEST_PEERS) return null;
      return {
        perItem: medianOf(peers.map((peer) => (peer.result.dddPerUnit ?? 0) / peer.row.packsize)),
        perPackage: medianOf(peers.map((peer) => peer.result.dddPerUnit ?? 0)),
      };
    });
}
