import { nameKey } from '../../sheets/findHeaderRow';
import { cellText, isBlankCell } from '../../sheets/cell';
import type { Cell, Sheet } from '../../sheets/sheet';
import { parseNumber } from '../cells/parseNumber';
import type { FindingList } from '../FindingList';
import { dropRaggedLines } from './dropRaggedLines';
import { isTotalLabel } from './totalWords';

export interface Frame {
  sheet: Sheet;
  headerIndex: number;
  /** The name of each column that is read, by position. */
  known: ReadonlyMap<number, string>;
  amounts: readonly string[];
  /** Its lines need have no codes, so its totals stay among them, for the caller to tell. */
  keepsTotals?: boolean;
}

/** By their places in `sheet.rows`. */
export interface DataLines {
  lines: number[];
  totals: number[];
}

/** Codes that every real line has and no totals row has. */
const IDENTITY_COLUMNS = ['ATC5', 'ROUTE_ADMIN', 'STRENGTH_UNIT', 'CODE', 'UNIT', 'OLD_ATC'];
/** Here "total" is a value. */
const STRATUM_COLUMNS = ['SECTOR', 'LEVEL'];

/** A remark or heading: one cell of words. A whole line with another separator is not one. */
function isRemark(cells: readonly Cell[], frame: Frame): boolean {
  const filled = cells.filter((cell) => !isBlankCell(cell));
  const [only] = filled;
  if (typeof only !== 'string') return filled.length === 0;
  if (filled.length > 1 || frame.amounts.includes(frame.known.get(cells.indexOf(only)) ?? '')) {
    return false;
  }
  const text = only.trim();
  const isWholeLine = /[;\t|].*[;\t|]|,\S.*,\S/.test(text);
  return !isWholeLine && /^[#*]|^[-=_`]{3}|\p{L}.*[\s:]|^\p{L}{4,}$/u.test(text);
}

/** Under a header: dashes or words in brackets, and nothing else. */
function isUnitsRow(cells: readonly Cell[]): boolean {
  return cells.every((cell) => /^(?:\p{Pd}*|\(\D*\)|\[\D*\])$/u.test(cellText(cell)));
}

function isUnlabelledTotal(lines: readonly number[], { sheet, known, amounts }: Frame): boolean {
  const foot = sheet.rows[lines.at(-1) ?? -1] ?? [];
  const filled = [...known].filter(([position]) => !isBlankCell(foot[position]));
  if (lines.length < 2 || filled.some(([, name]) => !amounts.includes(name))) return false;
  return (['.', ','] as const).some((mark) =>
    filled.every(([position]) => {
      const valueAt = (cell: Cell): number => parseNumber(cellText(cell))[mark] ?? 0;
      const sum = lines.reduce((total, index) => total + valueAt(sheet.rows[index]?.[position]), 0);
      // The sum includes the foot itself.
      return valueAt(foot[position]) !== 0 && Math.abs(sum - 2 * valueAt(foot[position])) < 1;
    }),
  );
}

/** The rows under a header, less empty rows, remarks and repeated headers. */
export function findDataLines(frame: Frame, findings: FindingList): DataLines {
  const { sheet, headerIndex } = frame;
  const known = [...frame.known];
  const identity = known.filter(([, name]) => IDENTITY_COLUMNS.includes(name));
  const headerKeys = known.map(([position]) => ({
    position,
    key: nameKey(cellText(sheet.rows[headerIndex]?.[position])),
  }));
  const isHeaderAgain = (cells: readonly Cell[]): boolean =>
    headerKeys.every(({ position, key }) => {
      const text = cellText(cells[position]);
      return text.length >= key.length && nameKey(text) === key;
    });
  const hasIdentity = (cells: readonly Cell[]): boolean =>
    identity.some(([position]) => !isBlankCell(cells[position]) && !isTotalLabel(cells[position]));
  const lacksCodesAndSaysTotal = (cells: readonly Cell[]): boolean =>
    identity.length > 0 &&
    !hasIdentity(cells) &&
    cells.some(
      (cell, position) =>
        isTotalLabel(cell) && !STRATUM_COLUMNS.includes(frame.known.get(position) ?? ''),
    );
  const isData = (cells: readonly Cell[]): boolean => {
    let filled = 0;
    for (const [position] of known) if (!isBlankCell(cells[position]) && ++filled > 1) break;
    if (filled > 1) return !isHeaderAgain(cells);
    // In a CSV file, a line that did not split has its data in the first cell, known or not.
    const isUnsplit = sheet.separator !== undefined && cells.length === 1;
    return (filled === 1 || isUnsplit) && !isRemark(cells, frame);
  };

  const lines: number[] = [];
  const totals: number[] = [];
  const width = sheet.rows[headerIndex]?.length;
  for (let index = headerIndex + 1; index < sheet.rows.length; index += 1) {
    const cells = sheet.rows[index];
    if (!cells || !isData(cells) || (index === headerIndex + 1 && isUnitsRow(cells))) continue;
    // A total's line is often shorter than the others, which is no fault.
    const isTotal = frame.keepsTotals
      ? sheet.separator !== undefined &&
        cells.length < (width ?? 0) &&
        isTotalLabel(cells.find((cell) => !isBlankCell(cell)))
      : lacksCodesAndSaysTotal(cells);
    (isTotal ? totals : lines).push(index);
  }
  if (!frame.keepsTotals && isUnlabelledTotal(lines, frame)) totals.push(...lines.splice(-1));
  if (sheet.separator === undefined) return { lines, totals };
  const lastKnown = known.at(-1)?.[0] ?? 0;
  return { lines: dropRaggedLines({ sheet, headerIndex, lines, lastKnown }, findings), totals };
}
