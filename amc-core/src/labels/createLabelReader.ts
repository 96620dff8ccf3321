import type { ReferenceTables } from '../reference/tables';
import type { Product } from '../rows/row';
import { BrandIndex, type Brand } from './brands/BrandIndex';
import { brandNameOf, type BrandName } from './brands/brandName';
import { Catalogue } from './Catalogue';
import { createCompositionReader, namesSomething, type Composition } from './composition';
import { findOtherMedicine, resemblesAntimicrobial } from './ingredients';
import { KnownProducts } from './KnownProducts';
import {
  RIVAL_INGREDIENTS,
  type LabelFields,
  type LabelReader,
  type LabelReading,
  type LabelReason,
  type LabelReasonCode,
} from './labelReading';
import {
  isSameSubstance,
  nameByComposition,
  nameByLabel,
  rulesOut,
  statedIngredients,
  type Label,
  type Naming,
} from './naming';
import { keyOfPieces, toPieces } from './normalise';
import { Notes } from './Notes';
import { readFields } from './readFields';
import { findLocalForm } from './routes';
import { tokenise } from './tokenise';
import { has, type Token } from './words/term';

/** Longer text is a remark and no label. */
const LONGEST_LABEL = 400;
const MOST_COMPOSITIONS = 40;
const MOST_LISTED = 4;

type Reading = Omit<LabelReading, 'brand'>;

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
  params: LabelReason['params'] = {},
): Reading {
  const isOutOfScope =
    code === 'local_form' || code === 'other_medicine' || code === 'brand_not_counted';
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

/** Reads labels with the names of an edition, and a country's registry and list of brands. */
export function createLabelReader(
  tables: ReferenceTables,
  registry: readonly Product[] = [],
  brands: readonly Brand[] = [],
): LabelReader {
  const catalogue = new Catalogue(tables);
  const readComposition = createCompositionReader(catalogue);
  const register = BrandIndex.of(brands);
  const products = registry.length > 0 ? new KnownProducts(registry, catalogue) : null;

  function toReading(label: string, fields: LabelFields, { doubts, reasons }: Notes): Reading {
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

  function fromRegistry(
    label: string,
    [first, ...others]: [Product, ...Product[]],
    cell: string,
  ): Reading {
    const notes = new Notes();
    notes.add('in_registry', { id: first.productId });
    const differing = FIELDS.filter((field) => others.some((one) => one[field] !== first[field]));
    if (differing.length > 0) notes.add('registry_differs');
    notes.doubts.push(...differing);
    const code = catalogue.reference.currentAtc(first.atc5);
    const { options } = readComposition(cell);
    if (options.length > 0 && !options.some((given) => catalogue.codesOf(given).includes(code)))
      notes.doubt('atc5', 'ingredients_differ', { own: first.atc5, other: cell });
    return toReading(label, fieldsOf(first), notes);
  }

  /** Each answer that the compositions allow. Unless they are one and the same, none is sure. */
  function nameByAll(label: Label, compositions: Composition[], brand?: string): Naming[] {
    const source = brand === undefined ? 'column' : 'register';
    const all = compositions.flatMap((composition) =>
      composition.options.map((given) => ({ composition, given })),
    );
    const stated = statedIngredients(label.tokens);
    const settled = all.filter(({ given }) => isSameSubstance(stated, given, catalogue));
    const open = (settled.length > 0 ? settled : all).slice(0, MOST_COMPOSITIONS);
    const kinds = new Set(
      open.map(({ composition: { tokens, doubts }, given }) => {
        const salt = tokens.find(({ role, id }) => role === 'salt' && id !== 'XXXX');
        return [catalogue.keyOfSubstance(given), salt?.id, doubts.length > 0].join();
      }),
    );
    const isMixed = settled.length === 0 && compositions.some(({ options }) => !options[0]);
    const isOpen = kinds.size > 1 || isMixed || (settled.length === 0 && all.length > open.length);
    // Of one substance's wordings, one with a salt is the more wary.
    const wary = open.find(({ composition }) => has(composition.tokens, 'salt')) ?? open[0];
    return (isOpen || !wary ? open : [wary]).map(({ composition, given }) => {
      const naming = nameByComposition(label, composition, given, source, catalogue);
      const { notes, ingredients } = naming;
      if (brand === undefined) notes.add('ingredients_read', { name: ingredients.join(' + ') });
      else notes.add('brand_known', { brand });
      const names = compositions
        .slice(0, MOST_LISTED)
        .map(({ text }) => text)
        .join('; ');
      if (isOpen) notes.doubt('atc5', 'ingredients_several', { names });
      return naming;
    });
  }

  function nameByRegistry(tokens: Token[]): Naming | null {
    const isNamed = tokens.some(({ role, match }) => role === 'ingredient' && match === 'exact');
    const brand = isNamed ? null : products?.brandOf(tokens);
    if (!brand) return null;
    const notes = new Notes();
    if (brand.isExact) notes.add('brand_known', { brand: brand.name });
    else notes.doubt('atc5', 'brand_similar', { brand: brand.name });
    const added = tokens.find(({ role }) => role === 'other');
    if (added) notes.doubt('atc5', 'other_substance', { word: added.text });
    return { ...brand, tokens, notes };
  }

  function nameByCode(tokens: Token[], { atc5, combination }: Partial<LabelFields>): Naming | null {
    const ingredients = atc5 ? catalogue.ingredientsOf(atc5, combination) : [];
    const notes = new Notes();
    notes.add('from_columns');
    return ingredients.length > 0 ? { ingredients, salt: null, tokens, notes } : null;
  }

  /** The ingredient cell goes before the list of brands, and that before what the label suggests. */
  function findNames(
    label: Label,
    known: Partial<LabelFields>,
    cell: string,
  ): Naming[] | LabelReason {
    const { tokens, name } = label;
    const isAntimicrobial = ({ scope }: Composition): boolean => scope === 'antimicrobial';
    const given = cell
      .split(RIVAL_INGREDIENTS)
      .filter((text) => text.trim())
      .map(readComposition);
    if (given.some(isAntimicrobial)) return nameByAll(label, given);

    const match = name && !name.isGeneric ? register.find(name.words) : null;
    const listed = [...new Set(match?.brands.map((one) => one.ingredients))].map(readComposition);
    const brand = match?.brands[0]?.name ?? '';
    const isStated = statedIngredients(tokens).length > 0;
    const inRegistry = nameByRegistry(tokens);
    const byCode = nameByCode(tokens, known);
    const saysOther = (some: Composition[]): boolean =>
      some.length > 0 && some.every((one) => rulesOut(one, tokens));

    let namings: Naming[];
    const own = nameByLabel(tokens);
    if (match?.isExact && listed.some(isAntimicrobial)) namings = nameByAll(label, listed, brand);
    else if (isStated && own) namings = [inRegistry ?? own];
    else if (!byCode && !inRegistry && saysOther(given))
      return { code: 'other_medicine', params: { word: cell } };
    else if (!byCode && !inRegistry && match?.isExact && saysOther(listed))
      return { code: 'brand_not_counted', params: { brand, ingredients: listed[0]?.text ?? '' } };
    else if (!inRegistry && listed.some(isAntimicrobial) && !findOtherMedicine(tokens)) {
      namings = nameByAll(label, listed, brand);
      for (const { notes } of namings) notes.doubt('atc5', 'brand_similar', { brand });
    } else namings = [inRegistry ?? own ?? byCode ?? []].flat();

    const isUnread = (one: Composition): boolean => one.tokens.some(resemblesAntimicrobial);
    const against =
      given.find(namesSomething) ??
      (match?.isExact && !listed.some(isAntimicrobial) ? listed[0] : undefined);
    for (const { notes, ingredients } of against ? namings : [])
      notes.doubt('atc5', 'ingredients_differ', {
        own: ingredients.join(' + '),
        other: against?.text ?? '',
      });
    if (namings.length > 0) return namings;
    const other = [...given, ...listed].some(isUnread) ? undefined : findOtherMedicine(tokens);
    return other
      ? { code: 'other_medicine', params: { word: other.text } }
      : { code: 'name_unknown', params: {} };
  }

  function read(
    label: string,
    name: BrandName | null,
    known: Partial<LabelFields>,
    cell: string,
  ): Reading {
    const pieces = toPieces(label);
    if (pieces.length === 0) return noReading(label, 'empty');
    const [registered, ...others] = (products?.withLabel(keyOfPieces(pieces)) ?? []).filter(
      (product) => FIELDS.every((field) => (known[field] ?? product[field]) === product[field]),
    );
    if (registered) return fromRegistry(label, [registered, ...others], cell);
    if (pieces.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_LABEL) {
      return noReading(label, 'too_long');
    }

    const tokens = catalogue.settleNames(tokenise(pieces, catalogue.lexicon));
    const cellForms = cell && !has(tokens, 'form') ? readComposition(cell).tokens : [];
    const local =
      findLocalForm(tokens) ??
      cellForms.find(({ role, match }) => role === 'local' && match === 'exact');
    if (local) return noReading(label, 'local_form', { word: local.text });

    const namings = findNames({ tokens, name }, known, cell);
    if (!Array.isArray(namings)) return noReading(label, namings.code, namings.params);
    const readings = namings.flatMap((naming) => {
      const fields = readFields(naming.tokens, naming, known, catalogue, naming.notes);
      return fields ? [toReading(label, fields, naming.notes)] : [];
    });
    const [best] = readings.sort(
      (a, b) => a.doubts.length - b.doubts.length || a.reasons.length - b.reasons.length,
    );
    return (
      best ??
      noReading(label, 'not_in_edition', { name: namings[0]?.ingredients.join(' + ') ?? '' })
    );
  }

  return (label, known = {}, ingredients = '') => {
    const name = brandNameOf(label);
    const brand = name && !name.isGeneric ? name.text : null;
    return { ...read(label, name, known, ingredients.trim()), brand };
  };
}
