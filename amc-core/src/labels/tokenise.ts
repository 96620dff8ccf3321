import type { Lexicon } from './Lexicon';
import type { Piece } from './normalise';
import { SPOON_ML } from './quantities';
import { settleSenses } from './senses';
import { has, is, type Term, type Token } from './words/term';

const NUMBER: Term = { role: 'number', id: '', match: 'exact' };
const CUT_NUMBER: Term = { ...NUMBER, id: 'cut' };
const CLOSING_NUMBER: Term = { ...NUMBER, id: 'closing' };
const UNKNOWN: Term = { role: 'unknown', id: '', match: 'exact' };
/** What is written apart from the rest of its word: oxy, benzyl, fenoximetil. */
const FIRST_HALF = /^.{1,7}$|[iy]l$/;
const PLURAL = /^e?s$/;
const LONGEST_PHRASE = 3;
const SHORTEST_GLUED_NAME = 8;
const LONGEST_GLUED = 36;
const LEAST_IN_SPOON = 100;

type Found = readonly [term: Term, pieces: number];

/** Without the ending of `comprimé(s)`, with `750. 000` as one number, and Turkish ı as i. */
function mend(pieces: readonly Piece[]): Piece[] {
  const mended: Piece[] = [];
  for (const piece of pieces) {
    const { text, isBracketed } = piece;
    const last = mended.at(-1);
    if (last && text === '000' && Number.isInteger(last.value)) {
      mended[mended.length - 1] = { ...last, text: `${last.text} 000`, value: last.value * 1000 };
    } else if (!(isBracketed && PLURAL.test(text) && last && Number.isNaN(last.value))) {
      mended.push(text.includes('ı') ? { ...piece, text: text.replaceAll('ı', 'i') } : piece);
    }
  }
  return mended;
}

/** Lists that keep numbers and units in two columns write `1 / 125 g / mg` for `1 g / 125 mg`. */
function pairUnits(tokens: Token[]): Token[] {
  const runFrom = (from: number, role: Token['role']): Token[] => {
    const run: Token[] = [];
    for (let at = from, token = tokens[at]; token?.role === role; at += 2, token = tokens[at]) {
      run.push(token);
      if (!is(tokens[at + 1], 'link', '/', 'and')) break;
    }
    return run;
  };
  for (let at = 0; at < tokens.length; at += 1) {
    if (tokens[at]?.role !== 'number') continue;
    const numbers = runFrom(at, 'number');
    const length = 2 * numbers.length - 1;
    const units = runFrom(at + length, 'unit');
    const [first = 0, second = 0] = numbers.map(({ value }) => value);
    // `100/12.5 mg/ml` is two substances in each ml.
    const isPerMl = is(units[1], 'unit', 'ml') && !(second === SPOON_ML && first >= LEAST_IN_SPOON);
    const isCounted = has(units, 'unit', 'units', '%');
    if (numbers.length > 1 && units.length === numbers.length && !isPerMl && !isCounted) {
      const paired = tokens
        .slice(at, at + length)
        .flatMap((token, place) => (place % 2 ? token : [token, units[place / 2] ?? token]));
      tokens.splice(at, 2 * length, ...paired);
    }
    at += length - 1;
  }
  return tokens;
}

/** Gives each piece of a label its meaning. */
export function tokenise(written: readonly Piece[], lexicon: Lexicon): Token[] {
  const pieces = mend(written);
  const tokens: Token[] = [];
  // The brand in `Brand (generic)` is no misspelling.
  const hasGeneric = pieces.some(
    ({ text, isBracketed }) =>
      isBracketed && lexicon.find(lexicon.keyOf(text))?.role === 'ingredient',
  );

  for (let at = 0, piece = pieces[0]; piece; piece = pieces[at]) {
    const { text, value, isBracketed } = piece;

    const found: Found | null = Number.isNaN(value)
      ? findKnown(pieces, at, lexicon)
      : [numberOf(piece), 1];
    if (found) {
      const shown = found[1] === 1 ? text : textsOf(pieces, at, found[1]).join(' ');
      tokens.push(toToken(found[0], shown, piece));
    } else {
      const isAfterNumber = tokens.at(-1)?.role === 'number';
      const isBrand = at === 0 && hasGeneric && !isBracketed && !isJoined(pieces[1]);
      const parts =
        isBrand || text.length > LONGEST_GLUED ? null : unglue(text, isAfterNumber, lexicon);
      if (parts) for (const [term, part] of parts) tokens.push(toToken(term, part, piece));
      else {
        const nearest = isBrand ? null : lexicon.findNearest(lexicon.keyOf(text));
        // A first word that is nearly a form is a brand.
        const isForm = at === 0 && (nearest?.role === 'form' || nearest?.role === 'local');
        tokens.push(toToken(nearest && !isForm ? nearest : UNKNOWN, text, piece));
      }
    }
    at += found?.[1] ?? 1;
  }
  return settleSenses(pairUnits(tokens));
}

function toToken({ role, id, match }: Term, text: string, { value, isBracketed }: Piece): Token {
  return { role, id, match, text, value, isBracketed };
}

function numberOf({ mayBeCut, endsClause }: Piece): Term {
  if (mayBeCut) return CUT_NUMBER;
  return endsClause ? CLOSING_NUMBER : NUMBER;
}

function isJoined(next: Piece | undefined): boolean {
  return next?.text === '/' || next?.text === '+';
}

function textsOf(pieces: readonly Piece[], from: number, count: number): string[] {
  return pieces.slice(from, from + count).map(({ text }) => text);
}

/** A phrase, a word written in two (benzyl penicillin, i.v.), or a word. */
function findKnown(pieces: readonly Piece[], at: number, lexicon: Lexicon): Found | null {
  const text = pieces[at]?.text ?? '';
  const key = lexicon.keyOf(text);
  if (lexicon.startsPhrase(key)) {
    for (let count = LONGEST_PHRASE + 1; count > 1; count -= 1) {
      const words = textsOf(pieces, at, count);
      if (words.length < count || words.at(-1) === '-') continue;
      const keys = words.filter((word) => word !== '-').map((word) => lexicon.keyOf(word));
      const phrase = lexicon.find(keys.join(' '));
      if (phrase) return [phrase, count];
    }
  }

  const term = lexicon.find(key);
  if (term ? text.length === 1 || text === 'co' : FIRST_HALF.test(text)) {
    const mark = pieces[at + 1]?.text;
    const count = mark === '-' || (mark === '/' && text === 'i') ? 3 : 2;
    const next = pieces[at + count - 1];
    const isWhole = term && text.length === 1 && next?.text.length !== 1;
    if (next && Number.isNaN(next.value) && !isWhole) {
      const letters = text + next.text;
      // M.U.I. has three letters.
      const third = letters.length === 2 && lexicon.find(letters + pieces[at + count]?.text);
      if (third) return [third, count + 1];
      const joined = lexicon.find(lexicon.keyOf(letters));
      if (joined) return [joined, count];
    }
  }
  return term ? [term, 1] : null;
}

/** Known words without a space between them: `mgtab`, `capsx`, `amoxicillincaps`. */
function unglue(word: string, isAfterNumber: boolean, lexicon: Lexicon): [Term, string][] | null {
  for (let cut = word.length - 1; cut > 0; cut -= 1) {
    if (!isAfterNumber && cut < SHORTEST_GLUED_NAME && word.slice(cut) !== 'x' && cut !== 3)
      continue;
    const [start, rest] = [word.slice(0, cut), word.slice(cut)];
    const first = lexicon.find(lexicon.keyOf(start));
    if (!first) continue;
    const isName = first.role === 'ingredient' || first.role === 'modifier';
    const canLead = isName
      ? cut >= SHORTEST_GLUED_NAME
      : first.role === 'form' ||
        first.role === 'local' ||
        (first.role === 'pack' && rest === 'x') ||
        (first.role === 'unit' && isAfterNumber);
    if (!canLead) continue;
    const canFollow = rest === 'x' || rest.length > (isName ? 2 : 1);
    const second = canFollow && lexicon.find(lexicon.keyOf(rest));
    // Many a brand is a short form and a syllable.
    const isSyllable = second && (second.role === 'filler' || (rest !== 'x' && rest.length < 3));
    if (isSyllable && !isAfterNumber && !isName && cut === 3) continue;
    const others: [Term, string][] | null = second
      ? [[second, rest]]
      : unglue(rest, false, lexicon);
    if (others) return [[first, start], ...others];
  }
  return null;
}
