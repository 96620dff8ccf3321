import type { Notes } from './Notes';
import { isAnnouncedCount, type Quantities } from './quantities';
import { is, type Token } from './words/term';

const LARGEST_PACK = 10_000;
/** Larger packs hold round numbers or whole weeks. Any other number may be a year or a lot. */
const LARGEST_ODD_PACK = 180;

/** Counts that multiply: `2 x 7`, `10 strips of 10`. */
interface Count {
  value: number;
  at: number;
  /** A word says that it is a count. */
  isMarked: boolean;
  /** What its last number counts. */
  noun: Token | undefined;
  factors: number;
}

function nounAfter(tokens: readonly Token[], at: number): Token | undefined {
  const next = is(tokens[at + 1], 'link', '/', 'per', '-') ? at + 2 : at + 1;
  const noun = tokens[next];
  if (next > at + 1 && is(noun, 'pack')) return noun && { ...noun, id: 'pieces' };
  return is(noun, 'form') || is(noun, 'pack') || is(noun, 'unit', 'units') ? noun : undefined;
}

function multiplies(tokens: readonly Token[], count: Count, at: number): boolean {
  const between = tokens.slice(count.at + 1, at);
  const link = between.at(-1);
  const isHolder = is(count.noun, 'pack', 'blister', 'box') || is(count.noun, 'form', 'bottle');
  if (isHolder) return between.length <= 2 && link?.text !== '+';
  // `10 tablets x 10 strips` multiplies; `500 tablets x 100` is more likely a strength.
  if (!is(link, 'link', 'times')) return false;
  return between.length === 1 || (between.length === 2 && isHolderAt(tokens, at, between[0]));
}

function isHolderAt(tokens: readonly Token[], at: number, noun: Token | undefined): boolean {
  return is(tokens[at + 1], 'pack', 'blister') || is(noun, 'pack', 'pieces');
}

/** The number of items in a package, from the numbers that are no dose or volume. */
export function readPack(
  tokens: readonly Token[],
  { used, doses }: Quantities,
  notes: Notes,
): number | null {
  const firstDose = doses[0]?.at ?? tokens.findIndex(({ role }) => role === 'form');
  const counts: Count[] = [];
  const doubtNumber = (at: number): void =>
    notes.doubt('packsize', 'number_unexplained', { number: tokens[at]?.text ?? '' });

  tokens.forEach(({ role, value, text }, at) => {
    if (role !== 'number' || used.has(at)) return;
    if (!Number.isInteger(value) || value < 1 || value > LARGEST_PACK || text.startsWith('0')) {
      return doubtNumber(at);
    }
    const noun = nounAfter(tokens, at);
    const last = counts.at(-1);
    if (last && multiplies(tokens, last, at)) {
      const factors = last.factors + 1;
      Object.assign(last, { value: last.value * value, at, noun, isMarked: true, factors });
      return;
    }
    const isMarked = !!noun || isAnnouncedCount(tokens, at) || is(tokens[at + 1], 'link', 'times');
    counts.push({ value, at, isMarked, noun, factors: 1 });
  });

  // A lone number counts the items only at the end of the description: `500 mg capsules 21`.
  const closes = ({ at, value }: Count): boolean =>
    at > firstDose &&
    (value <= LARGEST_ODD_PACK || value % 50 === 0 || value % 28 === 0) &&
    !is(tokens[at - 1], 'unknown') &&
    (!is(tokens[at + 1], 'unknown') || tokens[at + 1]?.isBracketed !== tokens[at]?.isBracketed);
  const stated = counts.filter((count) => count.isMarked || closes(count));
  for (const count of counts) if (!stated.includes(count)) doubtNumber(count.at);

  const items = stated.filter(({ noun, value, factors }) => {
    if (factors > 1) return true;
    if (is(noun, 'pack', 'blister')) return false;
    const isOuter = is(noun, 'pack', 'box') || is(noun, 'form', 'bottle');
    return !(isOuter && value === 1 && stated.length > 1);
  });
  const first = items.find(({ isMarked }) => isMarked) ?? items[0];
  if (!first) return null;
  const hasStrips = stated.some((count) => !items.includes(count) && count.value > 1);
  // `10 capsules x 10` may be 10 or 100.
  const isRepeated =
    first.value > 1 &&
    items.slice(1).some(({ at, factors }) => factors === 1 && is(tokens[at - 1], 'link', 'times'));
  // `+ 2 ampoules` counts the solvent.
  const isAdded = first.value > 1 && tokens[first.at - 1]?.text === '+';
  if (
    hasStrips ||
    isAdded ||
    isRepeated ||
    first.value > LARGEST_PACK ||
    items.some(({ value }) => value !== first.value)
  ) {
    notes.doubt('packsize', 'pack_conflict', {
      counts: stated.map(({ value }) => value).join(', '),
    });
  }
  return first.value;
}
