import { groupBy } from '../../collections/groupBy';
import { getOrCreate } from '../../collections/getOrCreate';
import { medianOf } from '../numbers';
import type { ProductItem } from './item';

const FEWEST_PEERS = 3;

/** In DDD. An item is a tablet, a vial or a bottle. */
export interface Usual {
  perItem: number;
  perPackage: number;
}

/** The medians of the products with an item's substance and route, liquids apart from solids. */
export function createUsuals(products: ProductItem[]): (item: ProductItem) => Usual | null {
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
