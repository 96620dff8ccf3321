import type { Catalogue } from './Catalogue';
import { chooseCode, chooseSalt, routesOf } from './codes';
import { checkFields } from './confidence';
import { readContent } from './content';
import { readItems } from './items';
import type { LabelFields } from './labelReading';
import type { Notes } from './Notes';
import { withoutPackaging } from './packaging';
import { readPack } from './packs';
import { isAbout, readQuantities, sizeOf, type Dose } from './quantities';
import { inferRoute, statedRoute } from './routes';
import { listDoses, sumOf, takeBareNumbers } from './strengths';
import { assumeStrength } from './usualStrengths';
import { dropWeights } from './weights';
import type { Token } from './words/term';

export interface Named {
  ingredients: string[];
  /** The salt of the brand's other products. */
  salt: string | null;
}

const NOT_IN_LABEL = -1;

/** A strength column may hold a sum as well, so it is read like the label's own number. */
function doseOf({ strength, strengthUnit }: Partial<LabelFields>): Dose | null {
  const code = strengthUnit === 'MIU' ? 'MU' : strengthUnit;
  const unit = (['MG', 'G', 'IU', 'MU'] as const).find((one) => one === code);
  if (!strength || !unit) return null;
  return { value: strength, unit, perMl: null, at: NOT_IN_LABEL, written: 'unit' };
}

/** A column may give one of the label's numbers, their sum, or the part that counts. */
function isAmong(dose: Dose, doses: readonly Dose[], counted: number | null): boolean {
  const sizes = doses.map(sizeOf);
  return [...sizes, sumOf(sizes), counted ?? 0].some((size) => isAbout(size, sizeOf(dose)));
}

/** The product that a label describes, once its substances are known. Null if they have no code. */
export function readFields(
  written: readonly Token[],
  named: Named,
  known: Partial<LabelFields>,
  catalogue: Catalogue,
  notes: Notes,
): LabelFields | null {
  const { ingredients } = named;
  const codes = catalogue.codesOf(ingredients);
  if (codes.length === 0) return null;

  /** The label's own value, else that of the file's column. */
  function orKnown<Field extends keyof LabelFields>(
    field: Field,
    own: LabelFields[Field] | null,
  ): LabelFields[Field] | null {
    const other = known[field] ?? null;
    if (other === null) return own;
    if (own === null) {
      if (!notes.reasons.some(({ code }) => code === 'from_columns')) notes.add('from_columns');
      return other;
    }
    if (own !== other) notes.doubt(field, 'columns_differ', { own, other });
    return own;
  }

  const tokens = withoutPackaging(written);
  const quantities = readQuantities(tokens);
  dropWeights(tokens, quantities, notes);
  const knownDose = doseOf(known);
  takeBareNumbers(
    tokens,
    quantities,
    { knownSize: knownDose && sizeOf(knownDose), ingredients },
    notes,
  );
  if (!known.strength) assumeStrength(tokens, quantities, ingredients, notes);
  const route =
    orKnown('route', statedRoute(tokens, quantities, ingredients.join(), notes)) ??
    inferRoute(tokens, quantities, routesOf(ingredients, codes, catalogue), ingredients, notes);
  const atc5 = chooseCode(ingredients, codes, route, catalogue, notes);
  if (!atc5) return null;
  orKnown('atc5', atc5);

  const salt = chooseSalt(
    tokens,
    { atc5, route, usual: known.salt ?? named.salt },
    catalogue,
    notes,
  );
  if (knownDose && quantities.doses.length === 0) quantities.doses.push(knownDose);
  const isKnownInUnitDoses = known.strengthUnit === 'UD' && known.strength && known.combination;
  const content = isKnownInUnitDoses
    ? {
        strength: orKnown('strength', null),
        strengthUnit: 'UD',
        combination: orKnown('combination', null),
        size: known.strength ?? null,
        perMl: quantities.doses[0]?.perMl ?? null,
      }
    : readContent(tokens, quantities, { atc5, route, ingredients }, catalogue, notes);
  if (quantities.doses[0]?.at === NOT_IN_LABEL) orKnown('strength', null);
  if (knownDose && !isAmong(knownDose, quantities.doses, content.size)) {
    const params = { own: listDoses(quantities.doses), other: listDoses([knownDose]) };
    notes.doubt('strength', 'columns_differ', params);
  }
  const perMl = content.perMl ?? known.concentrationVolume ?? null;
  const { volumes } = quantities;
  if (known.volume) volumes[0] = orKnown('volume', volumes[0] ?? null) ?? known.volume;
  const items = readItems(
    tokens,
    { atc5, route, size: content.size, perMl, volumes },
    { pack: readPack(tokens, quantities, notes), column: known.packsize ?? null },
    notes,
  );

  const { strength, strengthUnit, combination } = content;
  const fields = { atc5, route, salt, combination, strength, strengthUnit, ...items };
  checkFields(tokens, fields, catalogue.reference, notes);
  return fields;
}
