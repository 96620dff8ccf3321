import type { ReferenceTables } from '../reference/tables';
import type { Product } from '../rows/row';
import { Catalogue } from './Catalogue';
import { checkNames, findOtherMedicine, ingredientsOf } from './ingredients';
import { KnownProducts } from './KnownProducts';
import type { LabelFields, LabelReader, LabelReading, LabelReasonCode } from './labelReading';
import { keyOfPieces, toPieces } from './normalise';
import { Notes } from './Notes';
import { readFields, type Named } from './readFields';
import { findLocalForm } from './routes';
import { tokenise } from './tokenise';
import { has, type Token } from './words/term';

/** Longer text is a remark and no label. */
const LONGEST_LABEL = 400;

const NO_FIELDS: LabelFields = {
  atc5: null,
  route: null,
  salt: null,
  combination: null,
  strength: null,
  strengthUnit: null,
  concentrationVolume: null,
  volume: null,
  packsize: null,
};
const FIELDS = Object.keys(NO_FIELDS) as (keyof LabelFields)[];

function noReading(
  label: string,
  code: LabelReasonCode,
  params: Record<string, string> = {},
): LabelReading {
  const isOutOfScope = code === 'local_form' || code === 'other_medicine';
  return {
    label,
    confidence: 'none',
    substance: null,
    ...NO_FIELDS,
    isOutOfScope,
    doubts: isOutOfScope ? [] : ['atc5', 'route', 'strength', 'strengthUnit', 'packsize'],
    reasons: [{ code, params }],
  };
}

function fieldsOf(product: Product): LabelFields {
  const { atc5, route, salt, combination, strength, strengthUnit } = product;
  const { concentrationVolume, volume, packsize } = product;
  const liquid = { concentrationVolume, volume };
  return { atc5, route, salt, combination, strength, strengthUnit, ...liquid, packsize };
}

/** Reads labels with the names of an edition, and the labels and brands of a country's registry. */
export function createLabelReader(
  tables: ReferenceTables,
  registry: readonly Product[] = [],
): LabelReader {
  const catalogue = new Catalogue(tables);
  const products = registry.length > 0 ? new KnownProducts(registry, catalogue) : null;

  function toReading(label: string, fields: LabelFields, { doubts, reasons }: Notes): LabelReading {
    const { reference } = catalogue;
    return {
      label,
      confidence: doubts.length === 0 ? 'sure' : 'unsure',
      substance: fields.atc5 && reference.atcName(reference.currentAtc(fields.atc5)),
      ...fields,
      isOutOfScope: false,
      doubts,
      reasons,
    };
  }

  function fromRegistry(label: string, [first, ...others]: [Product, ...Product[]]): LabelReading {
    const notes = new Notes();
    notes.add('in_registry', { id: first.productId });
    const differing = FIELDS.filter((field) => others.some((one) => one[field] !== first[field]));
    if (differing.length > 0) notes.add('registry_differs');
    notes.doubts.push(...differing);
    return toReading(label, fieldsOf(first), notes);
  }

  function findNames(tokens: Token[], known: Partial<LabelFields>, notes: Notes): Named | null {
    const isNamed = tokens.some(({ role, match }) => role === 'ingredient' && match === 'exact');
    const brand = isNamed ? null : products?.brandOf(tokens);
    if (brand) {
      if (brand.isExact) notes.add('brand_known', { brand: brand.name });
      else notes.doubt('atc5', 'brand_similar', { brand: brand.name });
      const added = tokens.find(({ role }) => role === 'other');
      if (added) notes.doubt('atc5', 'other_substance', { word: added.text });
      return brand;
    }

    const ingredients = ingredientsOf(tokens);
    if (ingredients.length === 0) {
      const ofCode = known.atc5 ? catalogue.ingredientsOf(known.atc5, known.combination) : [];
      if (ofCode.length === 0) return null;
      notes.add('from_columns');
      return { ingredients: ofCode, salt: null };
    }
    if (ingredients.join() === 'penicillin') {
      const isOral =
        has(tokens, 'form', 'tablet', 'capsule', 'syrup', 'oral') ||
        has(tokens, 'form', 'suspension');
      const name = isOral ? 'phenoxymethylpenicillin' : 'benzylpenicillin';
      notes.doubt('atc5', 'name_guessed', { word: 'penicillin', name });
      ingredients[0] = name;
    } else notes.add('name_read', { name: ingredients.join(' + ') });
    checkNames(tokens, notes);
    return { ingredients, salt: null };
  }

  return (label, known = {}) => {
    const pieces = toPieces(label);
    if (pieces.length === 0) return noReading(label, 'empty');
    const [registered, ...others] = (products?.withLabel(keyOfPieces(pieces)) ?? []).filter(
      (product) => FIELDS.every((field) => (known[field] ?? product[field]) === product[field]),
    );
    if (registered) return fromRegistry(label, [registered, ...others]);
    if (pieces.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_LABEL) {
      return noReading(label, 'too_long');
    }

    const tokens = tokenise(pieces, catalogue.lexicon);
    const local = findLocalForm(tokens);
    if (local) return noReading(label, 'local_form', { word: local.text });

    const notes = new Notes();
    const named = findNames(tokens, known, notes);
    if (!named) {
      const other = findOtherMedicine(tokens);
      return other
        ? noReading(label, 'other_medicine', { word: other.text })
        : noReading(label, 'name_unknown');
    }
    const fields = readFields(tokens, named, known, catalogue, notes);
    return fields
      ? toReading(label, fields, notes)
      : noReading(label, 'not_in_edition', { name: named.ingredients.join(' + ') });
  };
}
