import type { Notes } from './Notes';
import { isAnnouncedCount, type Quantities } from './quantities';
import { has, is, type Token } from './words/term';

const LARGEST_PACK = 10_000;
/** Larger packs hold round numbers or whole weeks. Any other number may be a year or a lot. */
const LARGEST_ODD_PACK = 180;
/** Usual strengths, which no pack has as its size. */
const STRENGTHS = [125, 375, 625, 875];
/** What is left of a usual pack size that has lost its last digit. */
const STUMPS = [10, 11, 12, 20, 25, 30, 50, 100];

/** Counts that multiply: `2 x 7`, `10 strips of 10`. */
interface Count {
  value: number;
  /** The places of its first and last number. */
  from: number;
  at: number;
  /** A word says that it is a count. */
  isMarked: boolean;
  /** What its last number counts. */
  noun: Token | undefined;
}

export interface Pack {
  size: number;
  /** A word says that it is a count. */
  isMarked: boolean;
  /** The label says that it counts bottles, vials, bags or sachets. */
  isOfContainers: boolean;
  /** It is what one bottle holds: `F/100`, `bottle of 60`. */
  isInBottle: boolean;
}

const isSolid = (token: Token | undefined): boolean =>
  is(token, 'form', 'tablet', 'capsule', 'gel');
const isContainer = (token: Token | undefined): boolean =>
  is(token, 'form', 'bottle', 'vial', 'bag', 'sachet') || is(token, 'form', 'syringe');

function nounAfter(tokens: readonly Token[], at: number): Token | undefined {
  // In `box of 100, blister of 10` the hundred are no blisters.
  const isApart =
    is(tokens[at], 'number', 'closing') || tokens[at]?.isBracketed !== tokens[at + 1]?.isBracketed;
  if (isApart && is(tokens[at + 1], 'pack')) return undefined;
  if (is(tokens[at + 1], 'link', 'times') && is(tokens[at + 2], 'pack', 'blister')) {
    return tokens[at + 2];
  }
  const next = is(tokens[at + 1], 'link', '/', 'per', '-') ? at + 2 : at + 1;
  const noun = tokens[next];
  if (next > at + 1 && is(noun, 'pack')) return noun && { ...noun, id: 'pieces' };
  return is(noun, 'form') || is(noun, 'pack') || is(noun, 'unit', 'units') ? noun : undefined;
}

function multiplies(tokens: readonly Token[], count: Count, at: number): boolean {
  const between = tokens.slice(count.at + 1, at);
  const link = between.at(-1);
  const isHolder =
    is(count.noun, 'pack', 'blister', 'box', 'tube') ||
    (is(count.noun, 'form', 'bottle', 'sachet') && (count.value === 1 || tokens.some(isSolid)));
  if (isHolder) {
    const isApart = between.some(
      (token, place) =>
        token.role === 'number' || token.text === '+' || (place > 0 && is(token, 'pack', 'box')),
    );
    if (isApart && !(between.length === 2 && is(link, 'pack'))) return false;
    // `10 blisters (100 tablets)` gives the total.
    if (tokens[at]?.isBracketed && !tokens[count.at]?.isBracketed && !is(link, 'link'))
      return false;
    return between.length <= 2 || is(link, 'link', 'of', 'times', 'per', 'and');
  }
  // `10 tablets per blister, 3 blisters`
  const isOfBlister = is(between[1], 'link', '/', 'per') && is(between[2], 'pack', 'blister');
  if (isOfBlister && between.length <= 4 && is(tokens[at + 1], 'pack', 'blister')) return true;
  // `10 tablets x 10 strips` multiplies; `500 tablets x 100` is more likely a strength.
  if (!is(link, 'link', 'times')) return false;
  const isOuter = is(tokens[at + 1], 'pack', 'blister') || is(between[0], 'pack', 'pieces');
  return between.length === 1 || (between.length === 2 && isOuter);
}

/** `Brand-3 capsule 200 mg` and `Brand 500 tablets 250 mg` count nothing. */
function mayBeOfName(tokens: readonly Token[], at: number, firstDose: number): boolean {
  const [before, number, noun] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (at > firstDose || !before || !number || !is(noun, 'form')) return false;
  return before.text === '-' || number.value >= 50 || !noun?.text.endsWith('s');
}

function findCounts(
  tokens: readonly Token[],
  used: ReadonlySet<number>,
  firstDose: number,
  notes: Notes,
): Count[] {
  const counts: Count[] = [];
  tokens.forEach(({ role, id, value, text }, at) => {
    if (role !== 'number' || used.has(at)) return;
    const noun = nounAfter(tokens, at);
    const isFactor = is(tokens[at + 1], 'link', 'times');
    const isMarked =
      isAnnouncedCount(tokens, at) || isFactor || (!!noun && !mayBeOfName(tokens, at, firstDose));
    // What `10 x` multiplies is cut off, or is no pack: `3 x daily`.
    if (isFactor && (tokens[at + 2]?.role ?? 'unknown') === 'unknown') {
      notes.doubt('packsize', 'number_unexplained', { number: text });
    }
    const isPadded = text.startsWith('0') && !(isMarked && text.length === 2);
    if (!Number.isInteger(value) || value < 1 || value > LARGEST_PACK || isPadded) {
      return notes.doubt('packsize', 'number_unexplained', { number: text });
    }
    if (id === 'cut' && (text.length === 1 || STUMPS.includes(value))) {
      notes.doubt('packsize', 'number_cut', { number: text });
    }
    const last = counts.at(-1);
    if (last && multiplies(tokens, last, at)) {
      Object.assign(last, { value: last.value * value, at, noun, isMarked: true });
    } else counts.push({ value, from: at, at, isMarked, noun });
  });
  return counts;
}

/** `10 vials + 20 ampoules of solvent`, `20 tablets in blisters of 10`: no count of the pack. */
function isAside(tokens: readonly Token[], count: Count, first: Count): boolean {
  if (count === first || !first.isMarked) return false;
  const before = tokens[count.from - 1];
  if (isContainer(first.noun) && is(before, 'link', 'and', '-')) {
    const next = tokens.slice(count.at + 1, count.at + 4);
    const isOtherKind = isContainer(count.noun) && count.noun?.text !== first.noun?.text;
    return has(next, 'solvent') || (isOtherKind && has(tokens, 'solvent', 'solvent'));
  }
  return (
    (isSolid(first.noun) || (!first.noun && isOfBox(tokens, first.from))) &&
    count.from === count.at &&
    first.value > count.value &&
    first.value % count.value === 0 &&
    is(tokens[count.at - 2], 'pack', 'blister') &&
    is(tokens[count.at - 3], 'link', 'per')
  );
}

function isOfBox(tokens: readonly Token[], at: number): boolean {
  const holder = is(tokens[at - 1], 'link') ? at - 2 : at - 1;
  return is(tokens[holder], 'pack', 'box') && !is(tokens[holder - 1], 'pack', 'blister');
}

/** The number of items in a package, from the numbers that are no dose or volume. */
export function readPack(
  tokens: readonly Token[],
  { used, doses, volumes }: Quantities,
  notes: Notes,
): Pack | null {
  const firstDose = doses[0]?.at ?? tokens.findIndex(({ role }) => role === 'form');
  const counts = findCounts(tokens, used, firstDose, notes).filter(
    (count, _, [first]) =>
      !(first && isAside(tokens, count, first)) &&
      // A bottle's doses are another measure of its volume.
      !(volumes.length > 0 && count.noun?.text.startsWith('dos')),
  );

  // A lone number counts the items only at the end of the description: `500 mg capsules 21`.
  const mayClose = ({ at, value }: Count): boolean =>
    at > firstDose && (value <= LARGEST_ODD_PACK || value % 50 === 0 || value % 28 === 0);
  const isBesideUnknown = ({ at }: Count): boolean =>
    [tokens[at - 1], tokens[at + 1]].some(
      (token) => is(token, 'unknown') && token?.isBracketed === tokens[at]?.isBracketed,
    );
  const stated = counts.filter((one) => one.isMarked || (mayClose(one) && !isBesideUnknown(one)));
  for (const count of counts) {
    if (stated.includes(count) && !STRENGTHS.includes(count.value)) continue;
    notes.doubt('packsize', 'number_unexplained', { number: tokens[count.at]?.text ?? '' });
  }

  const items = stated.filter(({ noun, value, from, at }) => {
    const isStrips = is(noun, 'pack', 'blister');
    // `2 x 7 blister pack` is whole, and `2 boxes of 3 blisters` is not.
    if (from < at) return !isStrips || !has(tokens.slice(from, at), 'pack', 'box');
    const isOuter = is(noun, 'pack', 'box') || is(noun, 'form', 'bottle');
    const holdsMore = stated.length > 1 || tokens.some(isSolid);
    return !isStrips && !(isOuter && value === 1 && holdsMore);
  });
  const first =
    items.find(({ from }) => isOfBox(tokens, from)) ??
    items.find(({ isMarked }) => isMarked) ??
    items[0] ??
    counts.findLast((count) => !stated.includes(count) && mayClose(count)) ??
    counts.find(
      ({ at, noun }) => is(noun, 'form') && at < firstDose && tokens[at - 1]?.text !== '-',
    );
  if (!first) return null;

  const hasStrips = stated.some((count) => !items.includes(count) && count.value > 1);
  // `10 capsules x 10` may be 10 or 100.
  const isRepeated =
    first.value > 1 &&
    items.slice(1).some(({ from, at }) => {
      const isOfBlisters = items[0]?.from === items[0]?.at && has(tokens, 'pack', 'blister');
      return from === at && (isOfBlisters || is(tokens[at - 1], 'link', 'times'));
    });
  // `+ 2 ampoules` counts the solvent.
  const isAdded = first.value > 1 && tokens[first.from - 1]?.text === '+';
  // `3 bottles` of tablets, like `5 boxes`, does not say what each holds.
  const isOuter =
    first.value > 1 &&
    (is(first.noun, 'form', 'bottle', 'sachet')
      ? tokens.some(isSolid)
      : is(first.noun, 'pack', 'box') && /s$/.test(first.noun?.text ?? ''));
  if (
    hasStrips ||
    isAdded ||
    isRepeated ||
    isOuter ||
    first.value > LARGEST_PACK ||
    items.some(({ value }) => value !== first.value)
  ) {
    notes.doubt('packsize', 'pack_conflict', {
      counts: stated.map(({ value }) => value).join(', '),
    });
  }
  const isLinked = is(tokens[first.at - 1], 'link', '/', 'of');
  return {
    size: first.value,
    isMarked: first.isMarked,
    isOfContainers: isContainer(first.noun),
    isInBottle: !first.noun && is(tokens[first.at - (isLinked ? 2 : 1)], 'form', 'bottle', 'bag'),
  };
}

/** `Carton with vial`: a box that names one container and no number. */
export function isBoxOfOne(tokens: readonly Token[]): boolean {
  return tokens.some((token, at) => {
    if (!is(token, 'pack', 'box') || token.text.length < 2) return false;
    const item = tokens[is(tokens[at + 1], 'link', 'and') ? at + 2 : at + 1];
    const isSaid = token.text === 'ct' || item !== tokens[at + 1];
    return isSaid && isContainer(item) && !/s\b/.test(item?.text ?? '');
  });
}
