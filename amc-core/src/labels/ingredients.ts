import type { Notes } from './Notes';
import { has, is, type Token } from './words/term';

export const INHIBITOR = 'inhibitor';
const INHIBITORS = ['clavulanic', 'sulbactam', 'tazobactam', 'avibactam', 'enmetazobactam'];
export const MIXED_PENICILLINS = 'mixed benzylpenicillins';

/** The endings of generic names, folded or not. */
const GENERIC_ENDING =
  /(?:cill?in|m[iy]cin|oxacin|c[iy]clin|azol|penem|bactam|vir|quin|xim|statin|sulf\w+|caine?|[oa]son|olon|profen|fenac|idin|amin|amid|exin)[aeo]?$|^(?:ce(?:f|ph)|sul(?:f|ph)a)\w{4}/;

const CHEMICAL = /\w{5}(?:as[ae]|in[ae]?|ol|on[ae]|id[aeo]|at[eo])$/;

export function isInhibitor(ingredient: string): boolean {
  return ingredient === INHIBITOR || INHIBITORS.includes(ingredient);
}

export function keyOfIngredients(ingredients: readonly string[]): string {
  return ingredients.toSorted().join('+');
}

/** The active substances that the tokens name, each once, in order. */
export function ingredientsOf(tokens: readonly Token[]): string[] {
  const names: string[] = [];
  const modifiers = new Set<string>();
  for (const { role, id } of tokens) {
    if (role === 'ingredient') names.push(...id.split('+'));
    if (role === 'modifier') modifiers.add(id);
  }
  if (names.length < 2 && modifiers.size === 0) return names;
  if (modifiers.size > 0 && hasPlainPenicillin(tokens)) modifiers.add('fortified');
  const isNamedFully = names.some((name) => name !== 'penicillin' && name.endsWith('penicillin'));
  const hasInhibitor = names.some((name) => INHIBITORS.includes(name));
  const kept = names.filter(
    (name) => !(name === 'penicillin' && isNamedFully) && !(name === INHIBITOR && hasInhibitor),
  );
  return [...new Set(modifiers.size === 0 ? kept : kept.map((name) => modified(name, modifiers)))];
}

/** `Procaine penicillin + benzylpenicillin` names it once more than it modifies it. */
function hasPlainPenicillin(tokens: readonly Token[]): boolean {
  const named = tokens.filter(({ id, isBracketed }) => !isBracketed && id.endsWith('penicillin'));
  return named.length > tokens.filter(({ role }) => role === 'modifier').length;
}

function modified(name: string, modifiers: ReadonlySet<string>): string {
  if (name === 'tenofovir' && modifiers.has('alafenamide')) return 'tenofovir alafenamide';
  if (!name.endsWith('penicillin')) return name;
  if (modifiers.size > 1 || modifiers.has('fortified')) return MIXED_PENICILLINS;
  return `${[...modifiers].join()} ${name === 'penicillin' ? 'benzylpenicillin' : name}`;
}

/** Whether an unknown word reads as an active substance: by its ending, or a `+` beside a name. */
export function looksActive(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  // Cefixime-O, Ofloxacin M
  if (token?.text.length === 1 && 'dmotz'.includes(token.text)) {
    return is(tokens[tokens[at - 1]?.text === '-' ? at - 2 : at - 1], 'ingredient');
  }
  if (token?.role !== 'unknown' || token.text.length < 3) return false;
  const isJoin = (place: number): boolean => is(tokens[place], 'link', 'and', '/');
  if (isJoin(at - 1) && !is(tokens[at - 2], 'form') && !is(tokens[at - 2], 'pack')) return true;
  if (tokens[at - 1]?.text === '+' || (isJoin(at + 1) && is(tokens[at + 2], 'ingredient'))) {
    return true;
  }
  if (is(tokens[at - 1], 'link', '-') && is(tokens[at - 2], 'ingredient')) return true;
  const isBrand = at === 0 && tokens.some((one) => one.isBracketed && one.role === 'ingredient');
  return !isBrand && (GENERIC_ENDING.test(token.text) || (at > 0 && CHEMICAL.test(token.text)));
}

/** Notes how the names were read, and whatever else in the label may be an active substance. */
export function checkNames(tokens: readonly Token[], notes: Notes): void {
  tokens.forEach((token, at) => {
    const { role, id, match, text: word } = token;
    if (role === 'ingredient' && match !== 'exact') {
      const params = { word, name: id.replaceAll('+', ' + ') };
      if (match === 'corrected') notes.add('name_corrected', params);
      else notes.doubt('atc5', 'name_guessed', params);
    }
    const isStray =
      role === 'modifier' && !tokens.some((one) => /penicillin$|^tenofovir/.test(one.id));
    if (role === 'other' || role === 'hint' || isStray || looksActive(tokens, at)) {
      notes.doubt('atc5', 'other_substance', { word });
    }
  });
}

/** A medicine that is certainly not counted, in a label that names no antimicrobial. */
export function findOtherMedicine(tokens: readonly Token[]): Token | undefined {
  if (tokens.some((_, at) => looksActive(tokens, at))) return undefined;
  if (is(tokens[0], 'solvent')) return tokens[0];
  const at = tokens.findIndex(({ role, match }) => role === 'other' && match === 'exact');
  // In `Brand + bromhexine` the brand may be an antimicrobial.
  const isAdded = has(tokens.slice(0, Math.max(at, 0)), 'link', 'and', '/');
  return isAdded ? undefined : tokens[at];
}
