import { isBlankCell } from '../../sheets/cell';
import type { Cell, Sheet } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';

interface CsvLines {
  sheet: Sheet;
  headerIndex: number;
  lines: readonly number[];
  /** The position of the last column that is read. */
  lastKnown: number;
}

/**
 * Reports the lines of a CSV file whose cells may have slid into other columns, as after an
 * unquoted `1,408`, and returns the rest. A habit of the whole file is no fault: a separator at
 * the end of every line, or empty last cells left off everywhere.
 */
export function dropRaggedLines(csv: CsvLines, findings: FindingList): number[] {
  const { sheet, headerIndex, lines, lastKnown } = csv;
  const cellsAt = (index: number | undefined): readonly Cell[] => sheet.rows[index ?? -1] ?? [];
  const expected = cellsAt(headerIndex).length;
  const firstLength = cellsAt(lines[0]).length;
  const isEvenlyPadded = lines.every((index) => cellsAt(index).length === firstLength);
  const shortLines = lines.filter((index) => cellsAt(index).length <= lastKnown);
  const leavesOffEmptyCells =
    shortLines.length > 1 && !lines.some((index) => isBlankCell(cellsAt(index).at(-1)));

  return lines.filter((index) => {
    const cells = cellsAt(index);
    const found = cells.length;
    const isLong =
      found > expected && !(isEvenlyPadded && cells.slice(expected).every(isBlankCell));
    const isShort = found <= lastKnown && (!leavesOffEmptyCells || found === 1);
    if (!isLong && !isShort) return true;
    const place = { sheet: sheet.name, row: index + 1 };
    findings.add(
      'file_unreadable',
      place,
      { found, expected },
      isLong ? 'long_line' : 'short_line',
    );
    return false;
  });
}
