import { findHeaderRow } from '../../sheets/findHeaderRow';
import { isBlankCell } from '../../sheets/cell';
import type { Sheet } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';
import { findSheet, openTable, reportNoHeader, type Table, type TableShape } from '../table/table';

/** Opens an optional sheet of WHO's workbook. A renamed one is known by its full header. */
export function openSideTable(
  sheets: readonly Sheet[],
  name: string,
  shape: TableShape,
  findings: FindingList,
): Table | null {
  const hasFullHeader = ({ rows }: Sheet): boolean =>
    findHeaderRow(rows, shape.names)?.names.size === shape.names.length;
  const sheet = findSheet(sheets, name) ?? sheets.find(hasFullHeader);
  if (!sheet?.rows.some((cells) => cells?.some((cell) => !isBlankCell(cell)))) return null;
  const header = findHeaderRow(sheet.rows, shape.names);
  if (!header) return reportNoHeader(sheet, shape.names, findings);
  return openTable(sheet, header.index, shape, findings);
}
