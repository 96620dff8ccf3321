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
    const isOfSalt = isOfBase
      ? has(tokens, 'salt') && !has(tokens, 'filler', 'base')
      : named[0] === 'tenofovir' && dose?.value === 300;
    if (dose && isMass(dose) && isOfSalt) notes.doubt('strength', 'salt_weight');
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
