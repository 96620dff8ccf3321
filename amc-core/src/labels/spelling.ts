export const LONGEST_ABBREVIATION = 4;

/** One key for a word's English, French and Spanish spellings: cephalexin, céfalexine, cefalexina. */
export function foldSpelling(word: string): string {
  if (word.length <= LONGEST_ABBREVIATION) return word;
  let folded = '';
  let last = '';
  for (let at = /^es[pt]/.test(word) ? 1 : 0; at < word.length; at += 1) {
    const sound = soundAt(word, at);
    if (sound === '' || sound === last) continue;
    folded += sound;
    last = sound;
  }
  return folded.replace(/iques?$|[aeo]?s?$/, (ending) => (ending.startsWith('i') ? 'ic' : ''));
}

/** A folded name as Turkish, Indonesian, Italian, German and Latin spell it too: seftriakson. */
export function looseSpelling(folded: string): string {
  return folded
    .replace(/(?:um|i|u)$/, '')
    .replace(/qu/g, 'c')
    .replace(/cs|x|c(?=[ei])/g, 's')
    .replace(/w/g, 'v')
    .replace(/(.)\1/g, '$1');
}

function soundAt(word: string, at: number): string {
  const letter = word.charAt(at);
  switch (letter) {
    case 'h':
      return '';
    case 'k':
      return 'c';
    case 'y':
      return 'i';
    case 'z':
      return 's';
    case 'p':
      return word[at + 1] === 'h' ? 'f' : 'p';
    case 'm':
      return word[at + 1] === 'f' || word.startsWith('ph', at + 1) ? 'n' : 'm';
    default:
      return letter;
  }
}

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
