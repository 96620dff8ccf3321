import { toWesternDigits } from '../reading/cells/parseNumber';

/** A word, a number or a mark of a label. */
export interface Piece {
  text: string;
  /** NaN unless it is a number. */
  value: number;
  isBracketed: boolean;
  /** A number that ends a label as long as the field of many stock systems. */
  mayBeCut?: boolean;
  /** A comma or a semicolon follows. */
  endsClause: boolean;
}

const FIELD_LENGTH = 30;

// Latin and Arabic only: in Indic scripts and Thai, marks are the vowels.
const ACCENTS = /[\u0300-\u036f]|[\u064b-\u065f]/g;
const NOT_ASCII = /[^ -~]/;
// Digit groups that end in 000 may be parted by spaces or apostrophes: 1 200 000.
const PIECE =
  /[a-z\u00df-\uffff]+|(?:[1-9]\d?[ ']\d{3}[ '.,]|[1-9]\d{0,2}[ '])000(?![.,]?\d)|\d+(?:[.,]\d+)*|(?<![^ (])[.,]\d+|[-/+&%#()]/g;
const THOUSANDS = /^[1-9]\d{0,2}(?:[.,]\d{2,3})*[.,]\d{3}$/;
const LARGE_UNIT = /^ ?(?:g|gm|gms|gr|gram\w*|mu|miu|mui|mega|%)(?![a-z])/;

function plainText(label: string): string {
  const text = NOT_ASCII.test(label)
    ? toWesternDigits(label)
        .replace(/[®™©°º]/g, ' ')
        // A Cyrillic file's № shows as ¹ in a Western encoding. No raised digit is part of a number.
        .replace(/№|¹(?= ?\d)/g, ' no ')
        .replace(/[¹²³⁰⁴-⁹]/g, ' ')
        .normalize('NFKD')
        .replace(ACCENTS, '')
        .replace(/٫/g, '.')
        .replace(/٬/g, "'")
        .replace(/\p{Pd}/gu, '-')
        .replace(/×/g, '*')
        .replace(/’/g, "'")
        .replace(/[^\p{L}\p{M}\p{N} -~]/gu, ' ')
    : label;
  return text.toLowerCase().replace(/ {2,}|[*[\]\\:]/g, (mark) => MARKS[mark] ?? ' ');
}

const MARKS: Record<string, string> = { '*': ' x ', '[': '(', ']': ')', '\\': '/' };

/** `1.125` is a thousand and more before mg, and a little over one before g. */
function valueOf(digits: string, following: string): number {
  const plain = Number(digits);
  if (digits.length < 4 && !Number.isNaN(plain)) return plain;
  if (/[ ']/.test(digits)) return Number(digits.replace(/\D/g, ''));
  const hasOneMark = digits.split(/[.,]/).length === 2;
  const isGrouped = THOUSANDS.test(digits) && !(hasOneMark && LARGE_UNIT.test(following));
  const value = Number(isGrouped ? digits.replace(/[.,]/g, '') : digits.replace(',', '.'));
  // A number that cannot be read is still a number, which nothing will account for.
  return Number.isFinite(value) ? value : 0;
}

/** Cuts a label up, without case, accents, spacing or idle punctuation. */
export function toPieces(label: string): Piece[] {
  const text = plainText(label);
  const pieces: Piece[] = [];
  let isBracketed = false;
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const found = match[0];
    if (found === '(' || found === ')') {
      isBracketed = found === '(';
      continue;
    }
    const last = found.charCodeAt(found.length - 1);
    const end = PIECE.lastIndex;
    const value = last >= 48 && last <= 57 ? valueOf(found, text.slice(end, end + 10)) : NaN;
    pieces.push({
      text: found,
      value,
      isBracketed,
      endsClause: text[end] === ',' || text[end] === ';',
    });
  }
  const last = pieces.at(-1);
  if (last && label.length === FIELD_LENGTH && /\d$/.test(label)) last.mayBeCut = true;
  return pieces;
}

export function keyOfPieces(pieces: readonly Piece[]): string {
  return pieces
    .map(({ text, value }) => (value > 0 && value <= Number.MAX_SAFE_INTEGER ? value : text))
    .join(' ');
}

/** Equal for labels that differ only in case, accents, spacing or the decimal mark. */
export function labelKey(label: string): string {
  return keyOfPieces(toPieces(label));
}
