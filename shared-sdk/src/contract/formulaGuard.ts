// A spreadsheet splits a CSV file at its own separator, whatever the file's quotes say. So a cell
// can begin in the middle of a text, and each such place is guarded.

const SIGN = '[=+\\-@＝＋－＠]';
const SKIPPED = `(?:(?![\\t\\r\\n])[\\s\\p{C}'"])*`;

/** `mark` stands between a place where a cell may begin and a formula. */
function formulaStarts(mark: string): RegExp {
  const afterSeparator = `(?<=^|[,;|\\t\\r\\n])${mark}(?=${SKIPPED}${SIGN})`;
  // Only "=", so that "amoxicillin + clavulanic acid" stays as it is.
  const afterSpace = `(?<= )${mark}(?=['"]*[=＝]\\S)`;
  return new RegExp(`${afterSeparator}|${afterSpace}`, 'gu');
}

const UNGUARDED = formulaStarts('');
const GUARDED = formulaStarts("'");

/** Puts an apostrophe before whatever a spreadsheet could run in a CSV file's text. */
export function guardFormulas(text: string): string {
  return text.replace(UNGUARDED, "'");
}

/** Gives back exactly the text that was guarded. */
export function unguardFormulas(text: string): string {
  return text.includes("'") ? text.replace(GUARDED, '') : text;
}
