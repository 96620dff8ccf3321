import type { UnitDose } from './Catalogue';
import type { Notes } from './Notes';
import { isAbout, sizeOf, tidy, type Dose } from './quantities';
import { sumOf, withoutTotal } from './strengths';
import { has, type Token } from './words/term';

export interface CombinedDose {
  combination: string;
  unitDoses: number;
  perMl: number | null;
}

/** How many unit doses a sum may be. Any other number is more likely one of the parts. */
const USUAL_MULTIPLES = [0.2, 0.25, 0.5, 1, 2, 5, 10];

/** 300 mg of the fumarate is 245 mg of tenofovir disoproxil, and tables give either. */
const comparable = (name: string, size: number): number =>
  name === 'tenofovir' && size === 300 ? 245 : size;

/** How many of a unit dose the sizes are, if they are in its proportions. */
function multipleOf(sizes: readonly number[], ofOne: readonly number[]): number | null {
  const multiple = Number(((sizes[0] ?? 0) / (ofOne[0] ?? 1)).toPrecision(3));
  const fits = sizes.every((size, index) => isAbout(size, multiple * (ofOne[index] ?? 0)));
  return fits ? multiple : null;
}

function multipleIn(
  { sizes }: UnitDose,
  ingredients: readonly string[],
  doses: readonly Dose[],
  isInOrder: boolean,
): number | null {
  const ofOne = ingredients.map((name) => comparable(name, sizes.get(name) ?? 0));
  if (doses.length === 1) {
    const total = sumOf(doses.map(sizeOf));
    return USUAL_MULTIPLES.find((multiple) => isAbout(total, multiple * sumOf(ofOne))) ?? null;
  }
  if (doses.length !== ingredients.length) return null;
  const given = doses.map((dose, index) => comparable(ingredients[index] ?? '', sizeOf(dose)));
  const bySize = (a: number, b: number): number => a - b;
  return (
    multipleOf(given, ofOne) ??
    (isInOrder ? null : multipleOf(given.toSorted(bySize), ofOne.toSorted(bySize)))
  );
}

/** The combination code that a label's strengths fit, and how many of its unit doses they are. */
export function combinedDose(
  tokens: readonly Token[],
  allDoses: readonly Dose[],
  { ingredients, route, lines }: { ingredients: string[]; route: string | null; lines: UnitDose[] },
  notes: Notes,
): CombinedDose | null {
  const ofRoute = lines.filter(
    ({ line, sizes }) => line.route === route && ingredients.every((name) => sizes.has(name)),
  );
  const isLiquid = has(tokens, 'unit', 'ml') || has(tokens, 'form', 'syrup', 'suspension');
  const ofForm = ofRoute.filter(({ ml }) => route !== 'O' || (ml !== null) === isLiquid);
  const candidates = ofForm.length > 0 ? ofForm : ofRoute;
  const doses = withoutTotal(allDoses, ingredients.length);
  if (doses.length === 0) return usualDose(tokens, candidates[0], notes);

  // Each number stands beside its name, so their order is no accident.
  const isInOrder = has(tokens.slice(doses[0]?.at, doses.at(-1)?.at), 'ingredient');
  const fits = candidates.flatMap((unitDose) => {
    const multiple = multipleIn(unitDose, ingredients, doses, isInOrder);
    return multiple ? [{ combination: unitDose.line.comb_code, unitDoses: tidy(multiple) }] : [];
  });
  const isSachet = has(tokens, 'form', 'sachet');
  const isOfSachets = (code: string): boolean =>
    candidates.some(({ line }) => line.comb_code === code && /sachet/.test(line.form ?? ''));
  const exact = fits.filter(({ unitDoses }) => unitDoses === 1);
  const fit =
    exact.find(({ combination }) => isOfSachets(combination) === isSachet) ?? exact[0] ?? fits[0];
  if (!fit) {
    notes.doubt('combination', 'combination_missing');
    return null;
  }

  const params = { code: fit.combination, doses: fit.unitDoses };
  // Equal parts make one number ambiguous: ampicillin/cloxacillin 250 mg may be each, or both.
  const isSumSure = ingredients.includes('trimethoprim') || sumOf(doses.map(sizeOf)) >= 500;
  const isSure = doses.length > 1 || (isSumSure && (fit.unitDoses === 1 || fits.length === 1));
  if (isSure && ofForm.length > 0) notes.add('combination_read', params);
  else notes.doubt('combination', 'combination_assumed', params);
  return { ...fit, perMl: doses[0]?.perMl ?? null };
}

/** For a label without a strength. Only co-trimoxazole's double strength is the same everywhere. */
function usualDose(
  tokens: readonly Token[],
  unitDose: UnitDose | undefined,
  notes: Notes,
): CombinedDose | null {
  if (!unitDose) {
    notes.doubt('combination', 'combination_missing');
    return null;
  }
  const { line, sizes, ml } = unitDose;
  const isTablet = sizes.has('sulfamethoxazole') && has(tokens, 'form', 'tablet');
  const isDouble = isTablet && has(tokens, 'filler', 'double');
  const unitDoses = isDouble ? 2 : isTablet && has(tokens, 'filler', 'child') ? 0.25 : 1;
  const params = { code: line.comb_code, doses: unitDoses };
  if (isDouble) notes.add('combination_read', params);
  else notes.doubt('combination', 'combination_assumed', params);
  return { combination: line.comb_code, unitDoses, perMl: ml };
}
