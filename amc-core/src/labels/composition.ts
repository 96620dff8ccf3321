import { atcClassOf } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { ReferenceTables } from '../reference/tables';
import { Catalogue } from './Catalogue';
import { ingredientsOf, isKnownOther, resemblesAntimicrobial } from './ingredients';
import type { LabelReason } from './labelReading';
import { has, type Token } from './words/term';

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
const MINERAL = /^(?:potas|[ck]alci|magnesi|kali)/;
const OTHER_SCRIPT = /(?![\p{Script=Latin}µμαβγ])\p{L}/u;
/** What lists write in place of an ingredient. */
const NO_NAME =
  /^(?:unknown|none|null|nill?|blank|empty|missing|other|various|mis[ck]|multi(?:ple)?$|several|availab|applicab|specifi|defin|pending|inconnu|aucun|autre|divers|neant|renseign|desconoc|ningun|otros?$|varios|outros?$|aplica|dispon|datos?$|combina|associa|asocia|ingredi|substan|sustan|princip|activ|actif|medic|drug|produ|brand|generi|same$|idem$|ditto$|above$|voir$|label|leaflet|pharma|farma|laborat|limited|true$|false$|error|value$)/;

function ofCodes(text: string, codes: readonly string[], catalogue: Catalogue): Composition {
  const lists = codes.flatMap((code) => catalogue.optionsOf(code));
  const options = [...new Map(lists.map((list) => [list.join(), list])).values()];
  const scope = options.length > 0 ? 'antimicrobial' : 'unknown';
  return { text, scope, options, tokens: [], doubts: [] };
}

function scopeWithoutName(text: string, tokens: readonly Token[]): Scope {
  if (OTHER_SCRIPT.test(text) || tokens.some(resemblesAntimicrobial)) return 'unknown';
  const isMineral =
    !has(tokens, 'unknown') &&
    tokens.length > 1 &&
    tokens.some(({ text: word }) => MINERAL.test(word));
  if (isMineral || tokens.some(isKnownOther)) return 'other';
  const words = tokens.filter(
    ({ role, text: word }) => role === 'unknown' && word.length >= SHORTEST_NAME,
  );
  return words.length > 0 && !words.some(({ text: word }) => NO_NAME.test(word))
    ? 'other'
    : 'unknown';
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
    scope: code ? 'other' : scopeWithoutName(text, tokens),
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
