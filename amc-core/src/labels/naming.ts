import type { BrandName } from './brands/brandName';
import type { Catalogue } from './Catalogue';
import type { Composition } from './composition';
import {
  checkNames,
  hasGenericEnding,
  ingredientsOf,
  isInhibitor,
  isKnownOther,
  keyOfIngredients,
} from './ingredients';
import { Notes } from './Notes';
import { isAbout, readQuantities, sizeOf, type Dose } from './quantities';
import type { Named } from './readFields';
import { listDoses, sumOf } from './strengths';
import { has, is, type Token } from './words/term';

/** One answer to what a label's substance is, with the tokens from which to read the rest. */
export interface Naming extends Named {
  tokens: Token[];
  notes: Notes;
}

export interface Label {
  tokens: Token[];
  name: BrandName | null;
}

/** A shorter word that is one slip from a substance is more likely a brand. */
const SHORTEST_MISSPELT = 9;
const ALAFENAMIDE_MG = [10, 25];
const DISOPROXIL_MG = [245, 300];
const CO_AMOXICLAV_MG = [156, 228, 312, 375, 457, 562, 625, 642, 1200];
const LOCAL_ANTI_INFECTIVES = ['clotrimazole', 'econazole', 'mupirocin'];
const DEPOT_IU = [600_000, 1_200_000, 2_400_000];

/** What the label itself names, apart from a brand that only looks like a substance. */
export function statedIngredients(tokens: readonly Token[]): string[] {
  return ingredientsOf(
    tokens.filter(
      ({ role, match, text }) =>
        role !== 'ingredient' ||
        match === 'exact' ||
        (match === 'corrected' && text.length >= SHORTEST_MISSPELT),
    ),
  );
}

/** The likeliest substance for a name that stands for several, or for another in this form. */
function settleVagueName(ingredients: string[], tokens: readonly Token[], notes: Notes): string[] {
  const isOral =
    has(tokens, 'form', 'tablet', 'capsule', 'syrup', 'oral') || has(tokens, 'form', 'suspension');
  const guess = (word: string, name: string): string => {
    notes.doubt('atc5', 'name_guessed', { word, name });
    return name;
  };
  if (ingredients.join() === 'penicillin')
    return [guess('penicillin', isOral ? 'phenoxymethylpenicillin' : 'benzylpenicillin')];
  if (isOral && keyOfIngredients(ingredients) === 'ampicillin+sulbactam')
    return [guess(ingredients.join(' + '), 'sultamicillin')];
  if (!ingredients.includes('tenofovir')) return ingredients;
  const sizes = readQuantities(tokens).doses.map(sizeOf);
  const isAlafenamide =
    sizes.some((size) => ALAFENAMIDE_MG.includes(size)) &&
    !sizes.some((size) => DISOPROXIL_MG.includes(size));
  return isAlafenamide
    ? ingredients.map((one) => (one === 'tenofovir' ? guess(one, 'tenofovir alafenamide') : one))
    : ingredients;
}

/** Lists often give only the first ingredient, or the base without the salt that decides the DDD. */
function checkOmissions({ ingredients, tokens, notes }: Naming, brand: string): void {
  const name = ingredients.join();
  const sizes = readQuantities(tokens).doses.map((dose) => Math.floor(sizeOf(dose)));
  const isSum = name === 'amoxicillin' && sizes.some((size) => CO_AMOXICLAV_MG.includes(size));
  if (isSum || (/[ck]lav/i.test(brand) && !ingredients.some(isInhibitor)))
    notes.doubt('atc5', 'name_guessed', { word: brand, name: `${name} + clavulanic` });
  if (has(tokens, 'salt')) return;
  if (name === 'benzylpenicillin' && sizes.some((size) => DEPOT_IU.includes(size)))
    notes.doubt('atc5', 'name_guessed', { word: brand, name: `benzathine ${name}` });
  const isOpen =
    name === 'amphotericin'
      ? has(tokens, 'form', 'injection', 'vial')
      : name === 'erythromycin' && has(tokens, 'form', 'tablet');
  if (isOpen) notes.doubt('salt', 'salt_missing');
}

export function nameByLabel(tokens: Token[]): Naming | null {
  const notes = new Notes();
  const named = ingredientsOf(tokens);
  if (named.length === 0) return null;
  const ingredients = settleVagueName(named, tokens, notes);
  if (ingredients === named) notes.add('name_read', { name: named.join(' + ') });
  checkNames(tokens, notes);
  return { ingredients, salt: null, tokens, notes };
}

export function isSameSubstance(
  a: readonly string[],
  b: readonly string[],
  catalogue: Catalogue,
): boolean {
  const isPenicillin = (vague: readonly string[], other: readonly string[]): boolean =>
    vague.join() === 'penicillin' && /^[^,]*penicillins?$/.test(other.join());
  const isSame = catalogue.keyOfSubstance(a) === catalogue.keyOfSubstance(b);
  return isSame || isPenicillin(a, b) || isPenicillin(b, a);
}

/** Whether the ingredients show that the label's product is no antimicrobial. */
export function rulesOut({ scope, tokens: cell }: Composition, label: readonly Token[]): boolean {
  if (scope !== 'other') return false;
  // The brand of a cream is often that of a capsule with another substance.
  if (cell.some(({ id }) => LOCAL_ANTI_INFECTIVES.includes(id)))
    return !has(label, 'form', 'capsule');
  if (cell.some((token) => token.role !== 'solvent' && isKnownOther(token))) return true;
  // A solvent may be listed for the powder that it comes with.
  if (has(cell, 'solvent')) return has(label, 'solvent') && !is(label[0], 'unknown');
  // A cell that only repeats the label may hold a brand.
  const words = cell.filter(({ role }) => role === 'unknown');
  return (
    words.length === 0 || words.some(({ text }) => !label.some((token) => token.text === text))
  );
}

/** Whether two lists of strengths share a number, a sum or a concentration. */
function agree(own: readonly Dose[], other: readonly Dose[]): boolean {
  const figures = (doses: readonly Dose[]): number[] => {
    const sizes = [...doses.map(sizeOf), sumOf(doses.map(sizeOf))];
    const perMl = doses.at(-1)?.perMl;
    return perMl ? [...sizes, ...sizes.map((size) => size / perMl)] : sizes;
  };
  const others = figures(other);
  return figures(own).some((one) => others.some((size) => isAbout(one, size)));
}

/** Puts the strength and the form of the ingredient cell where the label has none. */
function borrow(rest: Token[], cell: readonly Token[], notes: Notes): Token[] | null {
  const { doses } = readQuantities(cell);
  const own = readQuantities(rest).doses;
  const hasForm = has(rest, 'form');
  if (own.length > 0 && doses.length > 0 && !agree(own, doses))
    notes.doubt('strength', 'columns_differ', { own: listDoses(own), other: listDoses(doses) });
  if (own.length > 0 || doses.length === 0) return null;

  const sizes = doses.map(sizeOf);
  // Doses are round numbers, and the weights of their salts are not.
  const isOdd = (size: number): boolean => size > 100 && size % 5 !== 0;
  if (has(cell, 'salt') && sizes.every(isOdd)) notes.doubt('strength', 'salt_weight');
  const isRepeated = [...sizes, sumOf(sizes)].includes(rest[0]?.value ?? NaN);
  const lent = cell.filter(({ role }) => role !== 'unknown' && !(hasForm && role === 'form'));
  return [...lent, ...rest.slice(isRepeated && !is(rest[1], 'unit') ? 1 : 0)];
}

/**
 * The label's product, with the substance of an ingredient cell. A register's cell is that of some
 * product of the brand, so its strength is not the label's.
 */
export function nameByComposition(
  { tokens: all, name }: Label,
  composition: Composition,
  given: string[],
  source: 'column' | 'register',
  catalogue: Catalogue,
): Naming {
  const notes = new Notes();
  const stated = statedIngredients(all);
  const isSame = isSameSubstance(stated, given, catalogue);
  const isPart = stated.every((one) => given.includes(one));
  // The label says more: a second substance, or benzathine.
  const isFuller =
    !isSame &&
    given.every((one) => stated.some((own) => own === one || own.split(' ').includes(one)));
  const isExplained = isPart && has(all, 'hint');
  if (stated.length > 0 && !isSame && !isExplained)
    notes.doubt('atc5', 'ingredients_differ', {
      own: stated.join(' + '),
      other: given.join(' + '),
    });
  for (const { code, params } of composition.doubts) notes.doubt('atc5', code, params);
  const isVague = given.join() === 'penicillin' && isSame;
  const ingredients = settleVagueName(isFuller || isVague ? stated : given, all, notes);
  if (catalogue.isGroup(ingredients)) notes.doubt('combination', 'combination_missing');

  // The brand's words make way, since they may look like a form, a unit or a count.
  const isBranded = name !== null && !name.isGeneric && stated.length === 0;
  const rest = isBranded ? catalogue.read(name.rest) : all;
  const cell = composition.tokens;
  const lacksForm = source === 'column' && !has(rest, 'form');
  const head = cell.filter(
    (token) =>
      (isBranded && token.role === 'ingredient') ||
      (token.role === 'salt' && (isBranded || token.id !== 'XXXX' || !has(rest, 'salt'))) ||
      is(token, 'filler', 'base') ||
      (lacksForm && token.role === 'form'),
  );
  const tokens = (source === 'column' && borrow(rest, cell, notes)) || [...head, ...rest];

  const isAlone = ingredients.length === 1;
  const checked = source === 'column' ? all : rest;
  const cut = all.find(
    ({ role, id, match }, at) =>
      role === 'ingredient' &&
      match === 'guessed' &&
      at > 0 &&
      stated.length > 0 &&
      !ingredients.includes(id),
  );
  const added =
    cut ??
    checked.find(
      ({ role, match, text }, at) =>
        (role === 'other' && match === 'exact') ||
        (role === 'hint' && isAlone && (source === 'column' || !isBranded)) ||
        (role === 'unknown' && at > 0 && hasGenericEnding(text)) ||
        (role === 'unknown' &&
          source === 'register' &&
          checked[at - 1]?.text === '+' &&
          !has(checked.slice(0, at), 'form')),
    );
  if (added) notes.doubt('atc5', 'other_substance', { word: added.text });
  // The index has one code for all inhibitors, and an inhibitor is never the one that counts.
  const ordered = ingredients.toSorted((a, b) => Number(isInhibitor(a)) - Number(isInhibitor(b)));
  const naming = { ingredients: ordered, salt: null, tokens, notes };
  if (isBranded) checkOmissions(naming, name.text);
  return naming;
}
