import type { Catalogue } from './Catalogue';
import { combinedDose } from './combinations';
import { isInhibitor, MIXED_PENICILLINS } from './ingredients';
import { countedDose } from './inhibitors';
import type { LabelFields } from './labelReading';
import type { Notes } from './Notes';
import { isMass, sizeOf, withSize, type Dose, type Quantities } from './quantities';
import { listDoses, singleDose, sumOf, withoutTotal } from './strengths';
import { has, type Token } from './words/term';

export interface Content extends Pick<LabelFields, 'strength' | 'strengthUnit' | 'combination'> {
  /** The strength in mg, IU or UD. */
  size: number | null;
  perMl: number | null;
}

interface Medicine {
  atc5: string;
  route: string | null;
  ingredients: string[];
}

const LARGEST_UNEVEN_MG = 200;
/** The mg of base, by the substance and its salt's mg, rounded down to tens. */
const BASES: Record<string, number> = {
  'amoxicillin 570': 500,
  'azithromycin 520': 500,
  'ciprofloxacin 580': 500,
  'fosfomycin 5630': 3000,
  'levofloxacin 510': 500,
  'lymecycline 400': 300,
  'moxifloxacin 430': 400,
  'tenofovir 300': 245,
};
/** Strengths that are the salt's, even where the label names none. */
const SALT_WEIGHTS: Record<string, number[]> = {
  chloroquine: [250, 500],
  hydroxychloroquine: [200, 400],
  quinine: [200, 300, 600],
};

function contentOf(dose: Dose | null, { doses }: Quantities): Content {
  return {
    strength: dose?.value ?? null,
    strengthUnit: dose?.unit ?? null,
    combination: null,
    size: dose && sizeOf(dose),
    perMl: (dose ?? doses[0])?.perMl ?? null,
  };
}

/** What one item, or a stated volume, holds, counted as the method counts it. */
export function readContent(
  tokens: readonly Token[],
  quantities: Quantities,
  { atc5, route, ingredients }: Medicine,
  catalogue: Catalogue,
  notes: Notes,
): Content {
  const { doses } = quantities;
  const ddds = catalogue.dddsOf(atc5);
  const named = catalogue.ingredientsOf(atc5);

  if (ingredients[0] === MIXED_PENICILLINS) {
    const parts = withoutTotal(doses, doses.length - 1);
    const sum = parts[0] && withSize(parts[0], sumOf(parts.map(sizeOf)));
    notes.doubt('strength', 'strength_conflict', { strengths: listDoses(doses) });
    const combination = catalogue.combinationsOf(atc5)[0]?.comb_code ?? null;
    return { ...contentOf(sum ?? null, quantities), combination };
  }

  if (ingredients.length === 1 && named.length === 1) {
    const isInUnits = ddds.some(({ roa, ddd_unit }) => roa === route && ddd_unit.endsWith('U'));
    const dose = singleDose(tokens, quantities, isInUnits, notes);
    const isOfBase = ddds.some(({ notes: remark }) => remark === 'base');
    const mg = dose && isMass(dose) ? sizeOf(dose) : 0;
    const isFumarate = named[0] === 'tenofovir' && mg === 300;
    const isSaid = has(tokens, 'salt') || SALT_WEIGHTS[named[0] ?? '']?.includes(mg);
    const isOfSalt = isFumarate || (isOfBase && isSaid && !has(tokens, 'filler', 'base'));
    // Bases are weighed in round numbers: 574 mg of a trihydrate are 500 mg of amoxicillin.
    const isUneven = mg > LARGEST_UNEVEN_MG && mg % 5 !== 0;
    if (mg > 0 && (isOfSalt || isUneven)) notes.doubt('strength', 'salt_weight');
    const base = BASES[`${named[0]} ${Math.floor(mg / 10) * 10}`];
    if (dose && base && (isUneven || isFumarate))
      return contentOf(withSize(dose, base), quantities);
    return contentOf(dose, quantities);
  }

  if (ddds.length > 0 || named.some(isInhibitor)) {
    const name = named[0] ?? '';
    // The index doses this one by the sum of both substances.
    if (name === 'quinupristin') notes.doubt('strength', 'sum_unclear', { name });
    return contentOf(countedDose(doses, { name, parts: named.length, route }, notes), quantities);
  }

  const lines = catalogue.unitDosesOf(atc5);
  const dose = combinedDose(tokens, doses, { ingredients, route, lines }, notes);
  if (!dose) return contentOf(null, quantities);
  const { combination, unitDoses, perMl } = dose;
  return { combination, strength: unitDoses, strengthUnit: 'UD', size: unitDoses, perMl };
}
