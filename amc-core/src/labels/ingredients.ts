import type { Notes } from './Notes';
import { foldSpelling } from './spelling';
import { ANTIMICROBIALS, SYNONYMS } from './words/substances';
import { has, is, type Token } from './words/term';

export const INHIBITOR = 'inhibitor';
export const INHIBITORS = ['clavulanic', 'sulbactam', 'tazobactam', 'avibactam', 'enmetazobactam'];
export const MIXED_PENICILLINS = 'mixed benzylpenicillins';

/** The endings of generic names, folded or not. */
const GENERIC_ENDING =
  /(?:cill?in|m[iy]cin|oxacin|c[iy]clin|azol|penem|bactam|vir|quin|xim|statin|sulf\w+|caine?|[oa]son|olon|profen|fenac|idin|amin|amid|exin)[aeo]?$|^(?:ce(?:f|ph)|sul(?:f|ph)a)\w{4}/;

const CHEMICAL = /\w{5}(?:as[ae]|in[ae]?|ol|on[ae]|id[aeo]|at[eo])$/;

/** Stems of antimicrobials' names and classes, in the spellings of languages that use Latin letters. */
const ANTIMICROBIAL_STEM =
  /[csz]ill?in|m[iy][ckzs]et?in|m[iy][csz]in|[ck]a[cs]in\w?$|o(?:x|ks|ss?)a[csz]in|flo(?:x|ks)|[csz][iy][ck]lin|[ck]ona[zs]ol|nida[zs]ol|penem|ba[ck]tam|vir(?:[aeiou]|um|in[ae]?|id[ae]?|o[ck]|imat)?$|virt|virin|(?:qu|k|ch)in[aeo]?$|fungin|^[csz]e(?:f|ph)|^[ck]e(?:f|ph)|^sul(?:f|ph)[ao](?!t)|^rifa|^art[ei][mrs]|oprim|planin|van[cs]in|[zs]olid|[fh]eni[ck]ol|vudin|[ck]itabin|^nitrofur|^nifur|[ck]lavul|nia[zs]id|inosin|pranobex|cinchon|^anti(?:b|mi[ck]|inf|fung|fong|vir|retro|mal|pal|tub|m[iy][ck])|^(?:bacterial|biotic|macrolid|aminogl|quinolon|fluoroquin|lactam|betalactam|infective)/;
/** How brands of antimicrobials often start. */
const ANTIMICROBIAL_START =
  /^(?:amo[xk]|ampi|[cs]ipro|azi[tm]|[ck]lav|metron|dox[iy]|genta|er[iy]t|[ck]lari|levof|oflo|norf|flu[ck]o|cotri|peni|[ck]lox|lin[ck]o|[ck]linda|van[ck]o|bact)/;
const FRAGMENT = 7;
/** The folded start and end of each name. */
const FRAGMENTS = new Set(
  [ANTIMICROBIALS, ...Object.entries(SYNONYMS).flat()]
    .flatMap((names) => names.split(/[\s+]+/))
    .map(foldSpelling)
    .flatMap((name) => [name.slice(0, FRAGMENT), name.slice(-FRAGMENT)])
    .filter((part) => !/idro|inibit|astatin/.test(part)),
);
const SHORTEST_OTHER_NAME = 9;
/** Endings that only other medicines' names have. */
const OTHER_STEM =
  /\w{2}(?:gliptin|gliflozin|vastatin|sartan|prazol|olol|dipin|tinib|azepam|azolam|setron|triptan|coxib|dronat|dronic|parin|oxetin|lukast|afil|profen|fenac|thiazid|tiazid|semid|[ai]platin|taxel|rubicin|peridon|glitazon|estradiol|gestrel|sterid|terol|barbital|triptylin|xaban|curonium|stigmin)[aeo]?$/;
/** Short forms that are other words too (an insulin pen), and the names beside which they count. */
const WEAK_NAMES = new Map(
  Object.entries({
    'pen peni': /penicillin/,
    dha: /piperaquine|artenimol/,
    'rh inh': /rifa|pyrazinamide|ethambutol|isoniazid/,
    trim: /sulfa|trimethoprim/,
    pip: /bactam|piperacillin|artenimol/,
    'abc atv drv rtv ftc taf tld': /vir|vudine|citabine/,
    'inhibitor inhibiteur inhibidor': /./,
  }).flatMap(([words, company]) => words.split(' ').map((word) => [word, company] as const)),
);
/** Counted only together with an antimicrobial. */
const PARTNERS = ['pyridoxine', 'probenecid', INHIBITOR];
/** What a substance becomes in the body, which labels add: lymecycline, equal to tetracycline. */
const YIELDS: Record<string, readonly string[]> = {
  sultamicillin: ['ampicillin', 'sulbactam'],
  lymecycline: ['tetracycline'],
  bacampicillin: ['ampicillin'],
  pivampicillin: ['ampicillin'],
  pivmecillinam: ['mecillinam'],
  fosamprenavir: ['amprenavir'],
  valaciclovir: ['aciclovir'],
  valganciclovir: ['ganciclovir'],
  miocamycin: ['midecamycin'],
};
const EQUIVALENCE = /^(?:eq|expr|corresp|entspr|(?:as|como)\b)/;

export function hasGenericEnding(word: string): boolean {
  return GENERIC_ENDING.test(word);
}

function isLikeName(word: string): boolean {
  if (ANTIMICROBIAL_STEM.test(word) || ANTIMICROBIAL_START.test(word)) return true;
  const folded = foldSpelling(word);
  for (let at = 0; at + FRAGMENT <= folded.length; at += 1)
    if (FRAGMENTS.has(folded.slice(at, at + FRAGMENT))) return true;
  return false;
}

export function isKnownOther({ role, match, text }: Token): boolean {
  if (role === 'unknown')
    return text.length >= SHORTEST_OTHER_NAME && OTHER_STEM.test(text) && !isLikeName(text);
  return (role === 'other' && match === 'exact') || role === 'solvent';
}

export function resemblesAntimicrobial({ role, match, text }: Token): boolean {
  if (role === 'modifier') return !text.startsWith('proca');
  return (role === 'unknown' || match !== 'exact') && isLikeName(text);
}

/** Its short form, 3TC, reads as a number and a word. */
function withLamivudine(tokens: Token[]): Token[] {
  const at = tokens.findIndex(({ text }, place) => text === 'tc' && tokens[place - 1]?.value === 3);
  const word = tokens[at];
  return word
    ? tokens.toSpliced(at - 1, 2, { ...word, role: 'ingredient', id: 'lamivudine', text: '3tc' })
    : tokens;
}

/** Takes back the meanings that a word has only by chance. */
export function withoutFalseNames(read: Token[]): Token[] {
  const tokens = withLamivudine(read);
  const named = tokens.filter(({ role, id }) => role === 'ingredient' && !PARTNERS.includes(id));
  const firm = named.filter(({ text, match }) => match !== 'guessed' && !WEAK_NAMES.has(text));
  const isOfOther =
    tokens.some(({ role, match }) => role === 'other' && match === 'exact') ||
    (is(tokens[0], 'unknown') && named.length < 2);
  const isSystemic =
    is(tokens[1], 'number') && has(tokens, 'form', 'tablet', 'capsule', 'injection');
  const isByChance = ({ role, text, match }: Token, at: number): boolean => {
    // A brand may be one slip from a word for the skin or the eye.
    if (role === 'local')
      return at === 0 && (match !== 'exact' || (isSystemic && !/^v[ae]/.test(text)));
    const company = role === 'ingredient' && WEAK_NAMES.get(text);
    if (!company) return false;
    return firm.length > 0 ? !firm.some(({ id }) => company.test(id)) : isOfOther;
  };
  return tokens.map((token, at): Token => {
    if (named.length === 0 && token.role === 'ingredient')
      return { ...token, role: token.id === INHIBITOR ? 'unknown' : 'other' };
    // Elsewhere it is the Spanish "pieza".
    if (
      token.text === 'pza' &&
      named.some(({ id }) => /rifa|isoniazid/.test(id)) &&
      !is(tokens[at - 1], 'number')
    )
      return { ...token, role: 'ingredient', id: 'pyrazinamide' };
    return isByChance(token, at) ? { ...token, role: 'unknown', id: '', match: 'exact' } : token;
  });
}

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
  if (names[0] === 'aminosalicylate' && tokens.some(({ text }) => /^[ck]alci/.test(text)))
    return ['calcium aminosalicylate'];
  if (names.length < 2 && modifiers.size === 0) return names;
  if (modifiers.size > 0 && hasPlainPenicillin(tokens)) modifiers.add('fortified');
  const isNamedFully = names.some((name) => name !== 'penicillin' && name.endsWith('penicillin'));
  const hasInhibitor = names.some((name) => INHIBITORS.includes(name));
  const kept = names.filter(
    (name) =>
      !(name === 'penicillin' && isNamedFully) &&
      !(name === INHIBITOR && hasInhibitor) &&
      !names.some((other) => YIELDS[other]?.includes(name)),
  );
  return [...new Set(modifiers.size === 0 ? kept : kept.map((name) => modified(name, modifiers)))];
}

/** `Procaine penicillin + benzylpenicillin` names it once more than it modifies it. */
function hasPlainPenicillin(tokens: readonly Token[]): boolean {
  const isRestated = (at: number): boolean =>
    tokens.slice(Math.max(at - 4, 0), at).some(({ text }) => EQUIVALENCE.test(text));
  const named = tokens.filter(
    ({ id, isBracketed }, at) => !isBracketed && id.endsWith('penicillin') && !isRestated(at),
  );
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
    if (
      role === 'ingredient' &&
      /^(?:dha|abc|atv|drv|taf)$/.test(word) &&
      ingredientsOf(tokens).length === 1
    )
      notes.doubt('atc5', 'name_guessed', { word, name: id });
    // A label that is cut off after its `+` had more to say.
    const isCutOff = at === tokens.length - 1 && word === '+';
    const isStray =
      role === 'modifier' && !tokens.some((one) => /penicillin$|^tenofovir/.test(one.id));
    if (
      role === 'other' ||
      role === 'hint' ||
      isStray ||
      isCutOff ||
      (role === 'unknown' && isKnownOther(token)) ||
      looksActive(tokens, at)
    ) {
      notes.doubt('atc5', 'other_substance', { word });
    }
  });
}

/** A medicine that is certainly not counted, in a label that names no antimicrobial. */
export function findOtherMedicine(tokens: readonly Token[]): Token | undefined {
  const mayCount = (token: Token, at: number): boolean =>
    !isKnownOther(token) && (looksActive(tokens, at) || resemblesAntimicrobial(token));
  if (tokens.some(mayCount)) return undefined;
  if (is(tokens[0], 'solvent')) return tokens[0];
  const at = tokens.findIndex((token) => token.role !== 'solvent' && isKnownOther(token));
  // In `Brand + bromhexine` the brand may be an antimicrobial.
  const isAdded = has(tokens.slice(0, Math.max(at, 0)), 'link', 'and', '/');
  // So it may in `Brand 500 mg with zinc` and `Brand (lactobacillus)`.
  const isAfterBrand = at > 0 && is(tokens[0], 'unknown');
  const isInBrand = tokens[at + 1]?.text === '-' && is(tokens[at + 2], 'unknown');
  return isAdded || isAfterBrand || isInBrand ? undefined : tokens[at];
}
