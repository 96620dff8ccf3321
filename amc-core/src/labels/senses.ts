import { has, is, type Role, type Token } from './words/term';

type Sense = readonly [role: Role, id: string];
type Rule = (tokens: readonly Token[], at: number) => Sense | false;

const NUMBER_WORDS = new Map(
  [
    'one un une uno una um uma',
    'two deux dos dois duas',
    'three trois tres',
    'four quatre cuatro quatro',
    'five cinq cinco',
    'six seis',
    'seven sept siete sete',
    'eight huit ocho oito',
    'nine neuf nueve nove',
    'ten dix diez dez',
  ].flatMap((words, index) => words.split(' ').map((word) => [word, index + 1] as const)),
);

const isSwallowed = (tokens: readonly Token[]): boolean =>
  has(tokens, 'form', 'suspension', 'syrup', 'tablet', 'capsule') ||
  has(tokens, 'form', 'oral', 'sachet', 'drops');
const isNumberNext = (tokens: readonly Token[], at: number): boolean =>
  is(tokens[tokens[at + 1]?.text === '/' ? at + 2 : at + 1], 'number');

/** Short words that mean one thing or another by their neighbours. */
const RULES = new Map<string, Rule>(
  Object.entries({
    // Portuguese: comprimido, or "with".
    com: (tokens, at) => {
      const next = tokens[at + 1]?.role ?? 'filler';
      const isTablet =
        ['filler', 'pack', 'form', 'unknown'].includes(next) && !has(tokens.slice(0, at), 'form');
      return isTablet || is(tokens[at - 1], 'number') ? ['form', 'tablet'] : ['link', 'and'];
    },
    // Portuguese: powder. Elsewhere: by mouth.
    po: (tokens, at) =>
      (has(tokens.slice(at + 1, at + 4), 'form', 'solution', 'suspension', 'powder') ||
        has(tokens.slice(at + 1, at + 4), 'form', 'injection', 'inhaled', 'vial')) && [
        'form',
        'powder',
      ],
    or: (tokens, at) =>
      is(tokens[at - 1], 'form', 'solution', 'suspension', 'powder', 'sachet') &&
      (!is(tokens[at + 1], 'form') || is(tokens[at + 1], 'form', 'bottle')) && ['form', 'oral'],
    // Infant, or infusion.
    inf: (tokens) => isSwallowed(tokens) && ['filler', 'child'],
    // Cartucho, or count.
    ct: (tokens, at) => !is(tokens[at - 1], 'number') && ['pack', 'box'],
    // Copo medida.
    cp: (tokens, at) => /^(?:med|dos)/.test(tokens[at + 1]?.text ?? '') && ['filler', 'device'],
    // Envelope, or envase.
    env: (tokens, at) =>
      has(tokens.slice(0, at), 'form', 'powder', 'sachet') &&
      has(tokens.slice(0, at), 'pack', 'box') && ['form', 'sachet'],
    // Flacon, or forte.
    f: (tokens, at) =>
      (tokens[at + 1]?.text === '/' || is(tokens[at + 2], 'unit', 'ml')) &&
      isNumberNext(tokens, at) && ['form', 'bottle'],
    t: (tokens, at) =>
      !is(tokens[at - 1], 'number') &&
      tokens[at + 1]?.text === '/' &&
      is(tokens[at + 3], 'unit', 'g') && ['pack', 'tube'],
    // Turkish: a vial, where the French flacon is any bottle.
    flakon: () => ['form', 'vial'],
    am: (tokens, at) => is(tokens[at - 1], 'unit', 'ml') && ['form', 'vial'],
    films: (tokens, at) => is(tokens[at - 1], 'number') && ['pack', 'blister'],
    stuck: () => ['pack', 'pieces'],
    // Stück, or a maker's initials.
    st: (tokens, at) => is(tokens[at - 1], 'number') && ['pack', 'pieces'],
  } satisfies Record<string, Rule>),
);

/** Settles the words that have several meanings, and reads `two blisters` as a number. */
export function settleSenses(tokens: Token[]): Token[] {
  tokens.forEach((token, at) => {
    const sense = RULES.get(token.text)?.(tokens, at);
    if (sense) [token.role, token.id] = sense;

    const value = NUMBER_WORDS.get(token.text);
    if (!value || at === 0 || is(tokens[at - 1], 'number')) return;
    const next = tokens[at + 1];
    if (
      is(next, 'pack', 'blister', 'box') ||
      is(next, 'form', 'tablet', 'capsule', 'sachet') ||
      is(next, 'form', 'vial', 'bottle', 'bag')
    ) {
      Object.assign(token, { role: 'number', id: '', match: 'exact', value });
    }
  });
  return tokens;
}
