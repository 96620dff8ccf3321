import type { Reference } from '../../reference/reference';
import { proposeDescription, type Lead } from '../lead';
import { timesApart } from '../numbers';
import type { ProductItem } from '../sales/item';
import type { Usual } from '../sales/usuals';

/** The DDD in one tablet, vial or bottle: from a newborn's vial to a large bottle. */
export const DDD_PER_ITEM = { least: 0.01, most: 15 };

const MISTAKEN_FOR: Record<string, string> = { MG: 'G', G: 'MG', IU: 'MU', MU: 'IU', MIU: 'IU' };
const LARGEST_BULK = 100;
const LIKE_ITS_PEERS = 4.5;

export function isUsualItem(dddPerItem: number): boolean {
  return dddPerItem >= DDD_PER_ITEM.least && dddPerItem <= DDD_PER_ITEM.most;
}

/** A tablet that no one could swallow, and that is an ordinary one in the neighbouring unit. */
export function checkStrengthUnit(
  item: ProductItem,
  reference: Reference,
  usualOf: (item: ProductItem) => Usual | null,
): Lead | null {
  const { row, result } = item;
  if (result.dddPerUnit === null) return null;
  const dddPerItem = result.dddPerUnit / row.packsize;
  if (isUsualItem(dddPerItem)) return null;

  const strengthUnit = MISTAKEN_FOR[row.strengthUnit] ?? '';
  const [given, meant] = [reference.unit(row.strengthUnit), reference.unit(strengthUnit)];
  const corrected = given && meant ? (dddPerItem * meant.scale) / given.scale : NaN;
  if (!isUsualItem(corrected)) return null;
  // A strength with two digits too many would be tenfold wrong in the other unit too.
  const usual = usualOf(item)?.perItem;
  if (usual && isUsualItem(usual) && timesApart(corrected, usual) > LIKE_ITS_PEERS) return null;
  // Some files give a whole package as one item: 50 G for a hundred capsules.
  const mayBeBulk = row.packsize === 1 && row.volume === null && row.strength < LARGEST_BULK;
  if (mayBeBulk && dddPerItem > 1 && dddPerItem < LARGEST_BULK) return null;

  const proposal = proposeDescription(item, { ...row, strengthUnit }, reference);
  return { ...proposal, code: 'strength_unit', params: { ...proposal.params, dddPerItem } };
}
