import { nameKey } from '../../sheets/findHeaderRow';
import { cellText, isBlankCell } from '../../sheets/cell';
import type { Cell, Sheet } from '../../sheets/sheet';
import { parseNumber } from '../cells/parseNumber';
import type { FindingList } from '../FindingList';
import { dropRaggedLines } from './dropRaggedLines';

export interface Frame {
  sheet: Sheet;
  headerIndex: number;
  /** The name of each column that is read, by position. */
  known: ReadonlyMap<number, string>;
  amounts: readonly string[];
  /** Tells a total in a table whose lines need have no codes. */
  isTotal?: (cells: readonly Cell[], index: number) => boolean;
}

const TOTAL_LABEL =
  /^(?:(?:grand|sub|sous)[ -]?)?(?:totals?|totales?|totaux|sum|summe|somme|suma|gesamt|итого|всего|合计|المجموع|مجموع|(?:ال)?[إا]جمالي)(?![\p{L}\p{N}])|\s(?:sub|sous)?-?total:?$/iu;

/** Codes that every real line has and no totals row has. */
const IDENTITY_COLUMNS = ['ATC5', 'ROUTE_ADMIN', 'STRENGTH_UNIT', 'CODE', 'UNIT', 'OLD_ATC'];
/** Here "total" is a value. */
const STRATUM_COLUMNS = ['SECTOR', 'LEVEL'];

export function isTotalLabel(cell: Cell): boolean {
  return typeof cell === 'string' && TOTAL_LABEL.test(cell.trim());
}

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

/** The rows under a header, less empty rows, remarks, repeated headers and totals. */
export function findDataLines(frame: Frame, findings: FindingList): number[] {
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
  const isTotal = frame.isTotal ?? lacksCodesAndSaysTotal;
  const isData = (cells: readonly Cell[], index: number): boolean => {
    let filled = 0;
    for (const [position] of known) if (!isBlankCell(cells[position]) && ++filled > 1) break;
    if (filled > 1) return !isHeaderAgain(cells) && !isTotal(cells, index);
    // In a CSV file, a line that did not split has its data in the first cell, known or not.
    const isUnsplit = sheet.separator !== undefined && cells.length === 1;
    return (filled === 1 || isUnsplit) && !isRemark(cells, frame) && !isTotal(cells, index);
  };

  const lines: number[] = [];
  for (let index = headerIndex + 1; index < sheet.rows.length; index += 1) {
    const cells = sheet.rows[index];
    if (cells && isData(cells, index)) lines.push(index);
  }
  if (isUnlabelledTotal(lines, frame)) lines.pop();
  if (sheet.separator === undefined) return lines;
  const lastKnown = known.at(-1)?.[0] ?? 0;
  return dropRaggedLines({ sheet, headerIndex, lines, lastKnown }, findings);
}
