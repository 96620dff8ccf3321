export type Role =
  /** An antimicrobial or its partner. The id joins several with `+`. */
  | 'ingredient'
  /** Makes another substance of the one beside it: benzathine, procaine. */
  | 'modifier'
  | 'salt'
  /** A medicine that is not counted. */
  | 'other'
  /** Suggests a second substance without naming it: plus, OZ. */
  | 'hint'
  | 'form'
  /** A form or use that is out of scope. */
  | 'local'
  | 'unit'
  | 'pack'
  | 'solvent'
  | 'link'
  | 'filler'
  | 'number'
  | 'unknown';

export interface Term {
  role: Role;
  id: string;
  /** `corrected` is one slip away from a known word, `guessed` further. */
  match: 'exact' | 'corrected' | 'guessed';
}

export interface Token extends Term {
  text: string;
  /** NaN for a word. */
  value: number;
  isBracketed: boolean;
}

/** Spellings by id. Spaces part the spellings, and `_` the words of one. */
export type Spellings = Record<string, string>;

export function is(token: Token | undefined, role: Role, ...ids: string[]): boolean {
  return token?.role === role && (ids.length === 0 || ids.includes(token.id));
}

export function has(tokens: readonly Token[], role: Role, ...ids: string[]): boolean {
  for (const token of tokens) {
    if (token.role === role && (ids.length === 0 || ids.includes(token.id))) return true;
  }
  return false;
}
