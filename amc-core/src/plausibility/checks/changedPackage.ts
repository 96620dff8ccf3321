import { proposeDescription, type Case, type Lead } from '../lead';
import { timesApart } from '../numbers';
import { isProduct, type ProductItem } from '../sales/item';
import { isUsualItem } from './strengthUnit';

const CHANGED = 1.8;
const STEADY = 1.5;

/** The same label and about as many packages as last year, but another content. */
export function checkChangedPackage(item: ProductItem, { history, reference }: Case): Lead | null {
  const before = history?.earlier.get(item);
  if (!history || !before || !isProduct(before)) return null;
  const [dddPerPackage, usual] = [item.result.dddPerUnit, before.result.dddPerUnit];
  if (!dddPerPackage || !usual || timesApart(dddPerPackage, usual) < CHANGED) return null;
  if (before.result.atc5 !== item.result.atc5 || before.row.route !== item.row.route) return null;
  if (!isUsualItem(usual / before.row.packsize)) return null;
  if (!(timesApart(item.sharedUnits, before.sharedUnits * history.growth) < STEADY)) return null;

  const proposal = proposeDescription(item, { ...before.row, atc5: item.row.atc5 }, reference);
  const params = { ...proposal.params, dddPerPackage, usual };
  return { ...proposal, code: 'unusual_package', variant: 'changed', params };
}
