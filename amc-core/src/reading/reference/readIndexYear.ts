import { cellText } from '../../sheets/cell';
import type { Sheet } from '../../sheets/sheet';
import { parseYear } from '../cells/parseNumber';
import { findSheet } from '../table/table';

/** The edition of the index in WHO's workbook, or null if the file carries none. */
export function readIndexYear(sheets: readonly Sheet[]): number | null {
  if (!findSheet(sheets, 'ATC') || !findSheet(sheets, 'DDD')) return null;
  const rows = findSheet(sheets, 'Macro')?.rows ?? [];
  // It stands in E2, but its label still finds it once rows or columns are inserted.
  const labelled = rows.find((cells) => cells?.some((cell) => /ATC\/DDD/i.test(cellText(cell))));
  const years = (labelled ?? [rows[1]?.[4]]).map((cell) => parseYear(cellText(cell)));
  return years.find((year) => typeof year === 'number') ?? null;
}
