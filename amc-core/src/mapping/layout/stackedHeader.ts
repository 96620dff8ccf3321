import { parseNumber } from '../../reading/cells/parseNumber';
import { cellText } from '../../sheets/cell';
import type { Cell, Sheet } from '../../sheets/sheet';
import { periodOfHeader, QUANTITY_TOPICS, topicsOf } from '../headerWords';
import { parseUnit } from '../quantities/unitWords';

/** No export is wider, and a sheet may claim thousands of columns. */
export const MAX_COLUMNS = 500;
const MAX_DEPTH = 3;
const PROBED_LINES = 10;

/** A row of a sheet, taken as the top of a table's header. */
export interface HeaderPlace {
  sheet: Sheet;
  index: number;
  /** How many rows make the header. Without it, the rows themselves show it. */
  depth?: number | null;
}

export interface Header {
  depth: number;
  /** Each column's texts, from the top down. */
  parts: string[][];
  /** The row of units under the header, if there is one. */
  units: string[] | null;
}

export function isNumberCell(cell: Cell): boolean {
  return Object.values(parseNumber(cellText(cell))).some((value) => value !== null);
}

function textsAt(sheet: Sheet, index: number): string[] {
  return Array.from((sheet.rows[index] ?? []).slice(0, MAX_COLUMNS), cellText);
}

/** Whether a column holds amounts, or nothing, under a row. */
function amountsUnder(sheet: Sheet, index: number): (position: number) => boolean {
  const lines = sheet.rows.slice(index + 1, index + 1 + PROBED_LINES);
  return (position) => {
    const texts = lines.map((cells) => cellText(cells?.[position]));
    return texts.some(isNumberCell) || !texts.some((text) => /\p{L}|\d/u.test(text));
  };
}

/** For each column of amounts, the position of the text that stands over it in a row, or -1. */
function spansAt(sheet: Sheet, index: number, top: number, width: number): number[] {
  const texts = textsAt(sheet, index);
  const isAmount = amountsUnder(sheet, index + 1);
  const merges = (sheet.merges ?? []).filter((one) => one.top === index && one.right > one.left);
  const above = sheet.rows.slice(top, index);
  let start = -1;
  return Array.from({ length: width }, (_, position) => {
    const merge = merges.find(({ left, right }) => left <= position && position <= right);
    if (!isAmount(position)) start = -1;
    else if (merge) start = isAmount(merge.left) && texts[merge.left] ? merge.left : -1;
    else if (texts[position]) start = texts[position] === texts[start] ? start : position;
    else if (merges.length > 0 || above.some((cells) => cellText(cells?.[position]))) start = -1;
    return start;
  });
}

function namesColumn(text: string): boolean {
  return topicsOf(text).size > 0 || periodOfHeader(text) !== null || parseUnit(text) !== null;
}

/** Whether the row under `index` divides its headings, as against being a title's header or a line. */
function isDivided(sheet: Sheet, index: number, top: number): boolean {
  const [upper, lower] = [textsAt(sheet, index), textsAt(sheet, index + 1)];
  if (lower.some((text) => isNumberCell(text) && !periodOfHeader(text))) return false;
  const spans = spansAt(sheet, index, top, lower.length);
  const under = [...lower.keys()].filter(
    (at) => lower[at] && (spans[at] ?? -1) >= 0 && lower[at] !== upper[at],
  );
  const names = under.map((at) => lower[at] ?? '');
  const headings = [...new Set(under.map((at) => spans[at] ?? -1))].map((at) => upper[at] ?? '');
  // A pivot table repeats its one measure under each period.
  const isPivot =
    new Set(names).size === 1 && headings.filter((text) => periodOfHeader(text)).length > 1;
  if (
    (names.length <= headings.length && !isPivot) ||
    names.filter(namesColumn).length * 2 < names.length
  )
    return false;

  const isAmount = amountsUnder(sheet, index + 1);
  const isNamedAbove = sheet.rows
    .slice(top, index + 1)
    .some((cells) =>
      cells
        ?.slice(0, MAX_COLUMNS)
        .some(
          (cell, at) =>
            cellText(cell) && !isAmount(at) && (lower[at] || cellText(cell)) === cellText(cell),
        ),
    );
  if (isNamedAbove || (headings.length > 1 && new Set(names).size < names.length)) return true;
  const isBeside = upper.some((text, at) => text !== '' && !isAmount(at));
  const isHeading = (text: string): boolean =>
    /^\d{4}$/.test(text) || (text.split(' ').length <= 2 && topicsOf(text).size > 0);
  return (
    !isBeside &&
    headings.every(isHeading) &&
    names.filter((text) => periodOfHeader(text)).length > 1
  );
}

function unitsAt(sheet: Sheet, index: number): string[] | null {
  const texts = textsAt(sheet, index);
  const isAmount = amountsUnder(sheet, index);
  const isUnit = (text: string, at: number): boolean => {
    const topics = topicsOf(text);
    if (/\p{Nd}/u.test(text)) return false;
    if (!isAmount(at)) return /^\(.*\)$/.test(text) || (topics.has('unit') && text.length < 10);
    const isNamed = topics.has('money') || QUANTITY_TOPICS.some((topic) => topics.has(topic));
    return isNamed || parseUnit(text) !== null || /^(?:\(.*\)|[A-Z]{3})$/.test(text);
  };
  const hasUnit = texts.some((text, at) => text !== '' && isAmount(at));
  return hasUnit && texts.every((text, at) => text === '' || isUnit(text, at)) ? texts : null;
}

/** Reads a header of one to three rows: months over "Qty" and "Value" give `Jan 2023`, `Qty`. */
export function readHeader({ sheet, index, depth: given }: HeaderPlace): Header {
  let depth = given ?? 1;
  while (!given && depth < MAX_DEPTH && isDivided(sheet, index + depth - 1, index)) depth += 1;
  const rows = Array.from({ length: depth }, (_, level) => textsAt(sheet, index + level));
  const width = Math.max(...rows.map(({ length }) => length));
  const spans = rows.slice(0, -1).map((_, level) => spansAt(sheet, index + level, index, width));
  const parts = Array.from({ length: width }, (_, position) => {
    const own = rows.map((texts) => texts[position] ?? '').filter(Boolean);
    const over = spans.map((starts, level) => rows[level]?.[starts[position] ?? -1] ?? '');
    if (own.length === 0 || !over.some(Boolean)) return own.slice(-1);
    return [...new Set([...over, rows.at(-1)?.[position] ?? ''].filter(Boolean))];
  });
  return { depth, parts, units: unitsAt(sheet, index + depth) };
}

/** The place of the first row under the header and its units. */
export function firstLineAt(place: HeaderPlace): number {
  const { depth, units } = readHeader(place);
  return place.index + depth + Number(units !== null);
}
