import { INHALED, isRouteOpen, NO_ATC_CODE, NO_COMBINATION_CODE } from '../codes/codes';
import { isGroupCode } from '../codes/atc';
import type { LeftOutCode } from '../findings/finding';
import type { Reference } from '../reference/reference';
import type { Substance } from '../rows/row';
import { factorBetween, inBaseUnit } from './amounts';

const INHALED_ROUTES = ['IP', 'IS'];

/** The routes that a row's may stand for, and that have a dose. */
function possibleRoutes({ atc5, route, salt }: Substance, reference: Reference): string[] {
  if (!isRouteOpen(route)) return [route];
  const routes = route === INHALED ? INHALED_ROUTES : reference.routeCodes;
  return routes.filter((one) => reference.ddd(atc5, one, salt));
}

function doseRatio(substance: Substance, indexYear: number, reference: Reference): number | null {
  const { atc5, route, salt } = substance;
  const change = reference.dddChangeAfter(atc5, route, indexYear);
  if (!change) return 1;
  const line = reference.ddd(atc5, route, salt);
  const dose = line && line.ddd > 0 ? inBaseUnit(line.ddd, line.ddd_unit, reference) : null;
  const oldDose = inBaseUnit(change.old_ddd, change.old_unit, reference);
  if (!dose || !oldDose) return null;
  const factor = factorBetween(oldDose, dose, substance, reference);
  return factor === null ? null : (oldDose.value * factor) / dose.value;
}

/**
 * The dose of an earlier index ÷ the current one: each value that the possible routes give. It is
 * null where the dose has changed, but the two cannot be compared.
 */
export function doseRatios(
  substance: Substance,
  indexYear: number,
  reference: Reference,
): (number | null)[] {
  if (substance.combination || isGroupCode(substance.atc5)) return [1];
  const { salt, combination } = substance;
  const current = { atc5: reference.currentAtc(substance.atc5), salt, combination };
  const ratios = possibleRoutes({ ...current, route: substance.route }, reference).map((route) =>
    doseRatio({ ...current, route }, indexYear, reference),
  );
  return ratios.length > 0 ? [...new Set(ratios)] : [1];
}

/** Reported DDD need no dose, but their codes must be known and fit each other. */
export function findCodeFault(
  { atc5, route, combination }: Substance,
  reference: Reference,
): LeftOutCode | null {
  if (atc5 === NO_ATC_CODE) return 'no_ddd';
  if (!reference.hasAtc(atc5)) return 'atc_unknown';
  if (!combination || combination === NO_COMBINATION_CODE) return null;
  const line = reference.combination(combination);
  if (!line) return 'combination_unknown';
  const fits =
    reference.currentAtc(line.atc5) === atc5 && (isRouteOpen(route) || line.route === route);
  return fits ? null : 'combination_mismatch';
}
