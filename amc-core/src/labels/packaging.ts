import { has, is, type Token } from './words/term';

/** A spoon, a cup or a dosing syringe holds no more. */
const LARGEST_MEASURE_ML = 10;
/** Parts of an antibacterial to one of its inhibitor. */
const RATIOS = [2, 4, 7, 8, 14, 16];

const HOURS = /^h(?:r?s?|ours?|oras|eures)$/;
const GERMAN = /^st|tabletten$|kapseln$|saft$/;

const isIdle = (token: Token | undefined): boolean =>
  is(token, 'filler', 'plain', 'material', 'acid', 'child');

/** `PVC/PVDC-aluminium` and `sachet-dose` say nothing that their first word does not. */
function withoutIdleWords(tokens: readonly Token[]): Token[] {
  return tokens.filter((token, at) => {
    if (isIdle(token)) return false;
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    if (token.role === 'link') {
      const isCompound = token.id === '-' && (isIdle(next) || next?.text === 'dose');
      return !isCompound && !is(next, 'filler', 'material');
    }
    return token.text !== 'dose' || !(before?.text === '-' || is(before, 'form'));
  });
}

/** The first and last place of `+ 1 spoon of 5 ml`, given that of the spoon. */
function spanOfDevice(tokens: readonly Token[], at: number): [number, number] {
  const isMeasure = (place: number): boolean =>
    is(tokens[place + 1], 'unit', 'ml') && (tokens[place]?.value ?? NaN) <= LARGEST_MEASURE_ML;
  let from = at;
  if (isMeasure(from - 2) && !is(tokens[from - 3], 'link', '/', 'per')) from -= 2;
  const isOfDevice = is(tokens[from - 2], 'link', 'and', '-') || !is(tokens[from - 2], 'link');
  if (is(tokens[from - 1], 'number') && isOfDevice) from -= 1;
  if (is(tokens[from - 1], 'link', 'and', '-')) from -= 1;
  let next = at + 1;
  while (is(tokens[next], 'filler') || is(tokens[next], 'form', 'oral')) next += 1;
  const number = is(tokens[next], 'link', 'of', 'times') ? next + 1 : next;
  return [from, isMeasure(number) ? number + 1 : at];
}

/** How many tokens from here are a number that says nothing of the contents. */
function lengthOfAside(tokens: readonly Token[], at: number): number {
  const [before, token, next, third] = [tokens[at - 1], tokens[at], tokens[at + 1], tokens[at + 2]];
  if (!token || !next) return 0;
  // Glass of type 1.
  if (is(token, 'filler', 'type')) return next.value <= 3 && !is(third, 'form') ? 2 : 1;
  // The German size class in `20 St N1`.
  if (token.text === 'n' && next.value <= 3) {
    return tokens.some(({ role, text }) => role !== 'unknown' && GERMAN.test(text)) ? 2 : 0;
  }
  // `500 mg/1 tablet` is a strength for each, and no pack of one.
  if (is(before, 'unit', 'mg', 'g', 'iu', 'mu') && is(token, 'link', '/', 'per')) {
    return next.value === 1 && !is(third, 'unit') && !is(third, 'link', 'times') ? 2 : 0;
  }
  if (token.role !== 'number') return 0;
  if (HOURS.test(next.text) && (token.value === 12 || token.value === 24)) return 2;
  const length = next.text === '/' ? 3 : 2;
  const isRatio = RATIOS.includes(token.value) && tokens[at + length - 1]?.value === 1;
  const isAlone = !is(tokens[at + length], 'unit') && !is(before, 'link');
  return isRatio && isAlone && token.isBracketed ? length : 0;
}

/** A label without its materials, measuring devices and other asides, whose numbers would mislead. */
export function withoutPackaging(all: readonly Token[]): Token[] {
  const tokens = withoutIdleWords(all);
  const isOral = has(tokens, 'form', 'oral', 'syrup', 'suspension', 'drops');
  const isSyringeEmpty = isOral && !has(tokens, 'form', 'injection');
  const dropped = new Set<number>();
  tokens.forEach((token, at) => {
    const isDevice =
      is(token, 'filler', 'device') || (isSyringeEmpty && is(token, 'form', 'syringe'));
    const [from, to] = isDevice
      ? spanOfDevice(tokens, at)
      : [at, at + lengthOfAside(tokens, at) - 1];
    for (let place = from; place <= to; place += 1) dropped.add(place);
  });
  return dropped.size === 0 ? tokens : tokens.filter((_, at) => !dropped.has(at));
}
