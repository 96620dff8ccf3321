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

/** Whether a token has the role and, if any are given, one of the ids. A rest parameter is slower. */
export function is(
  token: Token | undefined,
  role: Role,
  a?: string,
  b?: string,
  c?: string,
  d?: string,
): boolean {
  if (token?.role !== role) return false;
  const { id } = token;
  return a === undefined || id === a || id === b || id === c || id === d;
}

export function has(
  tokens: readonly Token[],
  role: Role,
  a?: string,
  b?: string,
  c?: string,
  d?: string,
): boolean {
  for (const token of tokens) if (is(token, role, a, b, c, d)) return true;
  return false;
}
