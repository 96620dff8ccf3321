import type { Case, Lead } from '../lead';
import { sumOf } from '../numbers';
import { isProduct, sizeOf, type Item, type ProductItem } from '../sales/item';
import { USUAL_DID } from './nationalTotal';
import {
  effectOfDividing,
  grewByPackSize,
  isMultipleOfPack,
  proposeDividing,
} from './unitsAsPackages';

const FEWEST = 3;
const MOST = 0.7;
const FAR_TOO_HIGH_DID = 150;
const LEAST_SHRINKING = 8;

/** A whole file that counts tablets: one warning, not one for each product. */
export function checkYearInUnits(facts: Case, sound: Item[]): Lead | null {
  const { sales, history } = facts;
  const packs = sound.filter(isProduct).filter((item) => effectOfDividing(item) < 0);
  if (packs.length < FEWEST) return null;

  const grew = history
    ? packs.map((item) => grewByPackSize(item, history, 1)).filter((one) => one !== null)
    : [];
  // Rounded figures are multiples of 10 or 100 anyway, but not of 14 or 21.
  const multiples = packs.filter(({ row }) => 1000 % row.packsize !== 0).map(isMultipleOfPack);
  const isEvident =
    holdsForMost(grew) || (holdsForMost(multiples) && packs.every(isMultipleOfPack));
  if (!isEvident && !(sales.hasDid && isOnlyPlausibleDivided(sound))) return null;

  const divided = sales.items.filter(isProduct).filter((item) => effectOfDividing(item) !== 0);
  return {
    code: 'units_as_packages',
    variant: 'year',
    params: {},
    effect: sumOf(divided, effectOfDividing),
    evidence: [sumOf(packs, (item) => item.units)],
    fix: proposeDividing(divided, sales.year, null),
  };
}

function holdsForMost(answers: boolean[]): boolean {
  return answers.length >= FEWEST && answers.filter(Boolean).length >= MOST * answers.length;
}

function isOnlyPlausibleDivided(sound: Item[]): boolean {
  const products = sound.filter(
    (item): item is ProductItem => isProduct(item) && item.result.amClass === 'ATB',
  );
  const did = sizeOf(products);
  if (did < FAR_TOO_HIGH_DID) return false;
  const divided = did + sumOf(products, effectOfDividing);
  const largest = products.reduce((most, { size }) => Math.max(most, size), 0);
  const isWidespread = did - largest > 2 * USUAL_DID.most;
  return isWidespread && divided <= USUAL_DID.most && did >= LEAST_SHRINKING * divided;
}
