const LONGEST_ABBREVIATION = 4;

/** One key for a word's English, French and Spanish spellings: cephalexin, céfalexine, cefalexina. */
export function foldSpelling(word: string): string {
  if (word.length <= LONGEST_ABBREVIATION) return word;
  return word
    .replace(/ph|[hykz]/g, (letters) => SOUNDS[letters] ?? '')
    .replace(/^es(?=[pt])/, 's')
    .replace('mf', 'nf')
    .replace(/(.)\1+/g, '$1')
    .replace(/iques?$/, 'ic')
    .replace(/[aeo]?s?$/, '');
}

const SOUNDS: Record<string, string> = { ph: 'f', y: 'i', k: 'c', z: 's' };

/** Whether so many slips turn one word into the other. Two swapped letters are one slip. */
export function isWithin(slips: number, a: string, b: string, fromA = 0, fromB = 0): boolean {
  let i = fromA;
  let j = fromB;
  for (; i < a.length && a[i] === b[j]; i += 1) j += 1;
  const restOfA = a.length - i;
  const restOfB = b.length - j;
  if (restOfA <= 0 || restOfB <= 0) return Math.max(restOfA, restOfB) <= slips;
  if (slips === 0 || Math.abs(restOfA - restOfB) > slips) return false;
  return (
    isWithin(slips - 1, a, b, i + 1, j + 1) ||
    isWithin(slips - 1, a, b, i + 1, j) ||
    isWithin(slips - 1, a, b, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(slips - 1, a, b, i + 2, j + 2))
  );
}
