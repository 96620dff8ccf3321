import { checkChangedPackage } from './checks/changedPackage';
import { checkLabel } from './checks/labelMismatch';
import { checkNationalTotal } from './checks/nationalTotal';
import { findOutsizeShares } from './checks/outsizeShare';
import { checkPopulationInThousands } from './checks/populationInThousands';
import { checkProductChange } from './checks/productChange';
import { checkRepeatedYear } from './checks/repeatedYear';
import { checkStrengthUnit } from './checks/strengthUnit';
import { checkUnitsAsPackages } from './checks/unitsAsPackages';
import { checkUnusualPackage } from './checks/unusualPackage';
import { findVanished } from './checks/vanishedProducts';
import { checkYearInUnits } from './checks/yearInUnits';
import { checkYearlyStep } from './checks/yearlyStep';
import type { Case, Lead, Tools } from './lead';
import { rankLeads } from './rankLeads';
import { FEWEST_FOR_A_MARKET, isProduct, totalsOf, type Item } from './sales/item';
import { tallyYears } from './sales/tallyYears';
import { createUsuals } from './sales/usuals';
import type { Suspicion, YearFacts } from './suspicion';
import { toSuspicion } from './toSuspicion';

const MOST_SUSPICIONS = 50;

/** The year's suspicions, the weightiest first. `yearBefore` counts only if it is just that. */
export function findSuspicions(
  current: YearFacts,
  yearBefore: YearFacts | null,
  tools: Tools,
): Suspicion[] {
  const previous = yearBefore?.year === current.year - 1 ? yearBefore : null;
  const facts = { ...tools, ...tallyYears(current, previous) };
  const { items } = facts.sales;

  // The firmest evidence goes first, and an item that has a lead is not looked at again.
  const leads: Lead[] = [];
  const unsuspected = (): Item[] => {
    const suspected = new Set(leads.map(({ item }) => item));
    return leads.length === 0 ? items : items.filter((item) => !suspected.has(item));
  };
  const add = (found: (Lead | null)[]): void => {
    for (const lead of found) if (lead) leads.push(lead);
  };

  add(checkDescriptions(facts));
  const inUnits = checkYearInUnits(facts, unsuspected());
  add(inUnits ? [inUnits] : checkQuantities(facts, unsuspected()));
  const suspectedIds = new Set(leads.map(({ item }) => item?.id));
  add(findVanished(facts, unsuspected()).filter(({ item }) => !suspectedIds.has(item?.id)));
  add([checkRepeatedYear(facts)]);
  if (!inUnits) add([checkPopulationInThousands(facts, current, previous, unsuspected())]);

  const totals = [
    checkNationalTotal(facts, current),
    checkYearlyStep(facts, current, previous),
  ].filter((lead) => lead !== null);
  const totalFor = totalsOf(items);
  return rankLeads(leads, totals)
    .slice(0, MOST_SUSPICIONS)
    .map((lead) => toSuspicion(lead, facts, totalFor(lead.item?.result.amClass ?? lead.amClass)));
}

/** What a package is said to hold. */
function checkDescriptions(facts: Case): (Lead | null)[] {
  const products = facts.sales.items.filter(isProduct).filter(({ units }) => units > 0);
  // A file may count tablets throughout, with 1 for each pack size whatever the label says.
  const isSoldByTheUnit =
    products.length >= FEWEST_FOR_A_MARKET && products.every(({ row }) => row.packsize === 1);
  const usualOf = createUsuals(products);
  const totalFor = totalsOf(facts.sales.items);
  return products.map((item) => {
    const total = totalFor(item.result.amClass);
    const verdict = checkLabel(item, facts, { isSoldByTheUnit, total });
    if (verdict && verdict !== 'confirmed') return verdict;
    const changed = verdict === 'confirmed' ? null : checkChangedPackage(item, facts);
    const inOtherUnit = checkStrengthUnit(item, facts.reference, usualOf);
    if (changed && changed.effect !== inOtherUnit?.effect) return changed;
    if (inOtherUnit || verdict === 'confirmed') return inOtherUnit;
    return checkUnusualPackage(item, facts, usualOf(item), total);
  });
}

/** How much of it is said to be sold. */
function checkQuantities(facts: Case, sound: Item[]): (Lead | null)[] {
  const totalFor = totalsOf(sound);
  const outsize = new Map(findOutsizeShares(facts, sound).map((lead) => [lead.item, lead]));
  return sound
    .filter(({ size }) => size > 0)
    .map(
      (item) =>
        checkUnitsAsPackages(item, facts, totalFor(item.result.amClass), outsize.has(item)) ??
        checkProductChange(item, facts, totalFor(item.result.amClass)) ??
        outsize.get(item) ??
        null,
    );
}
