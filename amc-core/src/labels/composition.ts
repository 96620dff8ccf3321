import { atcClassOf } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { ReferenceTables } from '../reference/tables';
import { Catalogue } from './Catalogue';
import { ingredientsOf, isKnownOther, resemblesAntimicrobial } from './ingredients';
import type { LabelReason } from './labelReading';
import { foldSpelling } from './spelling';
import { OTHER_STEMS, OTHER_WORDS } from './words/otherSubstances';
import type { Token } from './words/term';

export type Scope = 'antimicrobial' | 'other' | 'unknown';

/** What a list's ingredient cell says. */
export interface Composition {
  text: string;
  scope: Scope;
  /** One list of ingredients, or several where the text is a code that covers several. */
  options: string[][];
  tokens: Token[];
  /** What stands against taking it as the whole truth. */
  doubts: LabelReason[];
}

const LONGEST_TEXT = 4000;
const ATC_CODE = /^([a-z]\d\d[a-z]{2}\d\d)(?:$|\s*[-–:]?\s+\D*$)/i;
const SHORTEST_ABBREVIATION = 3;
const SHORTEST_NAME = 5;
const SHORTEST_WITH_STEM = 7;
const SHORTEST_MISSPELT = 9;
const MINERAL = /^(?:potas|[ck]alci|magnesi|kali)/;
const OTHER_SCRIPT = /(?![\p{Script=Latin}µμαβγ])\p{L}/u;
/** What lists write in place of an ingredient. */
const NO_NAME =
  /^(?:unknown|none|null|nill?|blank|empty|missing|other|various|mis[ck]|multi(?:ple)?$|several|availab|applicab|specifi|defin|pending|inconnu|aucun|autre|divers|neant|renseign|desconoc|ningun|otros?$|varios|outros?$|aplica|dispon|datos?$|combina|associa|asocia|ingredi|substan|sustan|princip|activ|actif|medic|drug|produ|brand|generi|same$|idem$|ditto$|above$|voir$|label|leaflet|pharma|farma|laborat|limited|true$|false$|error|value$)/;
const COMPANY = /^(?:(?:ph|f)arma|laborat|labs?$|limited$|ltda?$|gmbh$|inc$|industr|healthcare$)/;
const PARTS = /[+;&]/;
/** Folding leaves short words as they are, so a stem is folded as the end of a longer one. */
const PADDING = 'bdbdb';
const STEMS = OTHER_STEMS.split(/\s+/).map((stem) =>
  foldSpelling(PADDING + stem).slice(PADDING.length),
);
const OTHER_ENDING = new RegExp(`.{2}(?:${STEMS.join('|')})$`);
const OTHER_NAMES = new Set(OTHER_WORDS.split(/\s+/).map(foldSpelling));

function ofCodes(text: string, codes: readonly string[], catalogue: Catalogue): Composition {
  const lists = codes.flatMap((code) => catalogue.optionsOf(code));
  const options = [...new Map(lists.map((list) => [list.join(), list])).values()];
  const scope = options.length > 0 ? 'antimicrobial' : 'unknown';
  return { text, scope, options, tokens: [], doubts: [] };
}

function isOtherSubstance(token: Token): boolean {
  if (isKnownOther(token)) return true;
  const { role, match, text } = token;
  if (role === 'other') return match === 'corrected' && text.length >= SHORTEST_MISSPELT;
  if (role !== 'unknown') return false;
  const key = foldSpelling(text);
  return OTHER_NAMES.has(key) || (text.length >= SHORTEST_WITH_STEM && OTHER_ENDING.test(key));
}

const isUnread = ({ role, match, text }: Token): boolean =>
  (role === 'unknown' || match !== 'exact') && text.length >= SHORTEST_NAME;

/** A word that is merely not known may be a brand or a misspelt antimicrobial. */
function scopeWithoutName(text: string, tokens: readonly Token[], catalogue: Catalogue): Scope {
  const mayCount = (token: Token): boolean =>
    COMPANY.test(token.text) || resemblesAntimicrobial(token);
  if (OTHER_SCRIPT.test(text) || tokens.some(mayCount)) return 'unknown';
  const isMineral =
    !tokens.some(({ role, match }) => role === 'unknown' || match !== 'exact') &&
    tokens.length > 1 &&
    tokens.some(({ text: word }) => MINERAL.test(word));
  if (!isMineral && !tokens.some(isOtherSubstance)) return 'unknown';
  const parts = PARTS.test(text) ? text.split(PARTS) : [];
  const isOpen = parts
    .map((part) => catalogue.settleNames(catalogue.read(part)))
    .some((part) => part.some(isUnread) && !part.some(isOtherSubstance));
  return isOpen ? 'unknown' : 'other';
}

/** Whether a cell with no antimicrobial names something, which speaks against the label's. */
export function namesSomething({ scope, tokens }: Composition): boolean {
  if (scope === 'other' || tokens.some(resemblesAntimicrobial)) return true;
  const words = tokens.filter(isUnread);
  return words.length > 0 && !words.some(({ text }) => NO_NAME.test(text));
}

/** Unlike a label, an ingredient cell holds no brand: a word that is not known is a substance. */
function doubtsOf(tokens: readonly Token[]): LabelReason[] {
  return tokens.flatMap(({ role, id, match, text: word }, at): LabelReason[] => {
    if (role === 'ingredient' && match === 'guessed')
      return [{ code: 'name_guessed', params: { word, name: id.replaceAll('+', ' + ') } }];
    const isJoined = /^[+&]$/.test(tokens[at - 1]?.text ?? '');
    const isStranger =
      role === 'other' ||
      role === 'hint' ||
      (role === 'unknown' && (word.length >= SHORTEST_ABBREVIATION || isJoined)) ||
      (at === tokens.length - 1 && /^[+&/]$/.test(word));
    return isStranger ? [{ code: 'other_substance', params: { word } }] : [];
  });
}

function readComposition(text: string, catalogue: Catalogue): Composition {
  if (text.length > LONGEST_TEXT) return ofCodes(text, [], catalogue);
  const code = ATC_CODE.exec(text)?.[1]?.toUpperCase();

  const groups = catalogue.groupsNamed(text);
  if (groups.length > 0) return ofCodes(text, groups, catalogue);

  const tokens = catalogue.settleNames(catalogue.read(code ? text.slice(code.length) : text));
  const ingredients = ingredientsOf(tokens);
  if (ingredients.length > 0)
    return {
      text,
      scope: 'antimicrobial',
      options: [ingredients],
      tokens,
      doubts: doubtsOf(tokens),
    };
  // A code that the index has replaced may lie outside the classes.
  const coded = code ? ofCodes(text, [code], catalogue) : null;
  if (coded && (coded.scope === 'antimicrobial' || atcClassOf(code ?? ''))) return coded;
  return {
    text,
    scope: code ? 'other' : scopeWithoutName(text, tokens, catalogue),
    options: [],
    tokens,
    doubts: [],
  };
}

export function createCompositionReader(catalogue: Catalogue): (text: string) => Composition {
  const known = new Map<string, Composition>();
  return (text) => getOrCreate(known, text, () => readComposition(text.trim(), catalogue));
}

export interface IngredientsReading {
  scope: Scope;
  /** The index's name. Null where it has no code for these ingredients together. */
  substance: string | null;
}

/** Reads a list's ingredients, a name of the index or an ATC code. */
export function createIngredientsReader(
  tables: ReferenceTables,
): (text: string) => IngredientsReading {
  const catalogue = new Catalogue(tables);
  const read = createCompositionReader(catalogue);
  return (text) => {
    const { scope, options } = read(text);
    const code = options[0] && catalogue.codesOf(options[0])[0];
    return { scope, substance: code ? catalogue.reference.atcName(code) : null };
  };
}
