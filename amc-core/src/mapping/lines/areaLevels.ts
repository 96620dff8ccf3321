import { getOrCreate } from '../../collections/getOrCreate';
import { keyOf, type Column, type LineBook } from '../../reading/table/LineBook';
import { isSumOf } from '../../reading/table/LineSums';
import { askIfTotal, totalValueKey, type SumContext } from '../../reading/table/markedTotals';
import { textKey } from '../../sheets/textKey';
import { countryOf } from './countries';
import { headerSays } from './movementWords';

/** The lines that have one value in a column of places. */
interface Area {
  text: string;
  lines: number[];
  total: number;
  /** By product and period. */
  amounts: Map<number, number>;
  /** The amounts folded into a few sums, which are quick to compare. */
  digest: Float64Array;
}

interface Division {
  parts: Area[];
  bits: number;
}

const MAX_AREAS = 2000;
const MAX_SEARCHED = 400;
const MAX_STEPS = 200_000;
const DIGEST_SIZE = 12;
/** Sums that agree by chance once in 2 ** bits files. */
const TELLING_BITS = 6;
const CERTAIN_BITS = 20;

const groupsByContext = new WeakMap<SumContext, Int32Array>();

const totalOf = (areas: readonly Area[]): number => areas.reduce((sum, one) => sum + one.total, 0);
const slackOf = (amount: number): number => Math.abs(amount) / 1000 + 1e-6;

/** For each line, a number that it shares with the lines of its product and period. */
function groupsOf(context: SumContext): Int32Array {
  const known = groupsByContext.get(context);
  if (known) return known;
  const numbers = new Map<number, number>();
  const next = (): number => numbers.size;
  const groups = Int32Array.from(context.book.lines, (line) =>
    getOrCreate(numbers, keyOf(context.essential, line), next),
  );
  groupsByContext.set(context, groups);
  return groups;
}

function listAreas(
  book: LineBook,
  column: Column,
  groups: Int32Array,
  lines: readonly number[],
): Area[] {
  const areas = new Map<number, Area>();
  for (const line of lines) {
    const [id = 0, quantity] = [column.ids[line], book.quantity(line)];
    if (id === 0) continue;
    const group = groups[line] ?? 0;
    const area = getOrCreate(areas, id, (): Area => ({
      text: column.texts[id] ?? '',
      lines: [],
      total: 0,
      amounts: new Map(),
      digest: new Float64Array(DIGEST_SIZE),
    }));
    area.lines.push(line);
    area.total += quantity;
    area.amounts.set(group, (area.amounts.get(group) ?? 0) + quantity);
    area.digest[group % DIGEST_SIZE] = (area.digest[group % DIGEST_SIZE] ?? 0) + quantity;
  }
  return [...areas.values()].filter(({ total }) => total > 0);
}

/** How unlikely it is by chance that the parts add up to `times` the whole. Null if they do not. */
function agreement(whole: Area, parts: readonly Area[], times = 1): number | null {
  if (Math.abs(totalOf(parts) / times - whole.total) > whole.total / 50) return null;
  const sums = new Map<number, { quantity: number; lines: number }>();
  for (const [group, amount] of parts.flatMap(({ amounts }) => [...amounts])) {
    const sum = getOrCreate(sums, group, () => ({ quantity: 0, lines: 0 }));
    sum.quantity += amount;
    sum.lines += Number(amount !== 0);
  }
  const agreeing = [...sums].filter(
    ([group, sum]) => sum.lines === 0 || isSumOf(times * (whole.amounts.get(group) ?? 0), sum),
  );
  if (agreeing.length < 0.9 * Math.max(sums.size, whole.amounts.size)) return null;
  const telling = agreeing.filter(([, { lines }]) => lines > times);
  const bitsOf = (amount: number): number => Math.log2(Math.min(Math.max(amount, 1), 500));
  return telling.length < 2
    ? 0
    : telling.reduce((bits, [, { quantity }]) => bits + bitsOf(quantity / times), 0);
}

/** The areas that make up a whole: neighbours in the file, or else any, within a number of steps. */
function findParts(whole: Area, others: readonly Area[], steps: number): Division | null {
  const fits = ({ digest }: Area, room: Float64Array): boolean =>
    digest.every((amount, at) => amount <= (room[at] ?? 0) + slackOf(whole.digest[at] ?? 0));
  const smaller = others.filter((one) => fits(one, whole.digest));
  const slack = slackOf(whole.total);

  let [start, sum] = [0, 0];
  for (const [end, { total }] of smaller.entries()) {
    sum += total;
    while (sum > whole.total + slack) sum -= smaller[start++]?.total ?? sum;
    if (sum < whole.total - slack) continue;
    const parts = smaller.slice(start, end + 1);
    const bits = agreement(whole, parts);
    if (bits !== null) return { parts, bits: bits - Math.log2(smaller.length) };
  }

  const sorted = smaller.toSorted((a, b) => b.total - a.total);
  const room = whole.digest.slice();
  const parts: Area[] = [];
  let tried = 0;
  const shift = ({ digest }: Area, sign: number): void =>
    digest.forEach((amount, at) => (room[at] = (room[at] ?? 0) + sign * amount));
  function search(from: number, lacking: number, available: number): boolean {
    if (lacking <= slack) return agreement(whole, parts) !== null;
    for (let at = from, left = available; left >= lacking - slack && tried < steps; at += 1) {
      const part = sorted[at];
      if (!part) break;
      tried += 1;
      left -= part.total;
      if (!fits(part, room)) continue;
      parts.push(part);
      shift(part, -1);
      if (search(at + 1, lacking - part.total, left)) return true;
      shift(part, 1);
      parts.pop();
    }
    return false;
  }
  if (!search(0, whole.total, totalOf(sorted))) return null;
  return { parts, bits: (agreement(whole, parts) ?? 0) - Math.log2(tried + 1) };
}

/** From the smallest area up, those that are the sum of others, each of which is a part only once. */
function findSums(areas: readonly Area[]): Map<Area, Division> {
  const sums = new Map<Area, Division>();
  const free = new Set<Area>();
  for (const whole of areas.toSorted((a, b) => a.total - b.total)) {
    const others = areas.filter((one) => free.has(one));
    const found = findParts(whole, others, MAX_STEPS / areas.length);
    // A sum that may be chance leaves its parts to their true whole.
    const isFirm = found && (found.bits >= TELLING_BITS || found.parts.length === 1);
    for (const part of isFirm ? found.parts : []) free.delete(part);
    if (found) sums.set(whole, found);
    free.add(whole);
  }
  return sums;
}

/**
 * The lines of a column that mixes levels, such as a country, its regions and their districts,
 * which are totals or are held back until that is answered.
 */
export function settleAreaLevels(
  context: SumContext,
  column: Column,
  isPart: (line: number) => boolean,
  country: string,
): number[] {
  if (column.texts.length < 3 || column.texts.length > MAX_AREAS) return [];
  const { book } = context;
  const areas = listAreas(book, column, groupsOf(context), book.lines.filter(isPart));
  const [largest, ...rest] = areas.toSorted((a, b) => b.total - a.total);
  if (!largest || rest.length === 0) return [];
  const times = Math.round(totalOf(rest) / largest.total);
  const isTop = times > 0 && times < 5 && (agreement(largest, rest, times) ?? 0) > TELLING_BITS;

  const isSearched = areas.length <= MAX_SEARCHED && !(isTop && times === 1);
  const found = isSearched ? findSums(areas) : new Map<Area, Division>();
  const telling = areas.filter((area) => (found.get(area)?.bits ?? 0) >= TELLING_BITS);
  const isMostlyLayered = totalOf(telling) * 5 >= totalOf(areas);
  // Where most areas nest, a large one that is in no sum may be a region whose parts were not found.
  const twins = areas.filter((area) => found.get(area)?.parts.length === 1);
  const placed = new Set(
    [...telling, ...twins].flatMap((area) => [area, ...(found.get(area)?.parts ?? [])]),
  );
  const unplaced = isMostlyLayered && !isTop ? areas.filter((area) => !placed.has(area)) : [];
  const isSuspect = (area: Area): boolean =>
    unplaced.includes(area) && area.total * unplaced.length > totalOf(unplaced);
  const isLayered =
    isTop || isMostlyLayered || [...found.values()].some(({ bits }) => bits >= CERTAIN_BITS);
  const isCountry = ({ text }: Area): boolean => text.length > 2 && countryOf(text) === country;
  const holdsHome =
    !headerSays(column.header, 'origin') &&
    isCountry(largest) &&
    rest.some(({ text }) => !countryOf(text));
  const isDeclared = ({ text }: Area): boolean =>
    book.listing.answers[totalValueKey(column, text)] === 'subtotal';
  // Of a region and its only district, the sums cannot show which is which.
  const twinOf = (area: Area): Area | undefined => {
    const [part, other] = found.get(area)?.parts ?? [];
    return other || isDeclared(area) ? undefined : part;
  };
  const isSettled = (area: Area): boolean => {
    const twin = twinOf(area);
    return twin !== undefined && !found.has(twin) && isDeclared(twin);
  };
  const sums = areas.filter(
    (area) =>
      (isLayered && found.has(area) && !isSettled(area)) ||
      (area === largest && (isTop || holdsHome)) ||
      isSuspect(area) ||
      isDeclared(area),
  );

  const lowest = areas.filter((area) => !sums.includes(area));
  if (isTop && agreement(largest, lowest) === null) {
    // The levels cannot be told apart, but the whole is known.
    const lines = rest.flatMap((area) => area.lines).sort((a, b) => a - b);
    const question = {
      key: book.fileKey(`levels:${textKey(column.header)}`),
      variant: 'levels',
      choices: ['whole', 'sale'],
      column: column.header,
      params: { column: column.header, value: largest.text.slice(0, 80), times },
    };
    return book.answer(question, lines) === 'sale' ? [] : lines;
  }
  return sums.flatMap((area) => {
    const { text, lines } = area;
    const twin = twinOf(area);
    if (!twin) return askIfTotal(book, { column, text, lines }) ? lines : [];
    const question = {
      key: `twin:${totalValueKey(column, text)}`,
      variant: 'twin_areas',
      choices: ['once', 'both'],
      column: column.header,
      params: { column: column.header, value: text.slice(0, 80), other: twin.text.slice(0, 80) },
    };
    return book.answer(question, lines) === 'both' ? [] : lines;
  });
}
