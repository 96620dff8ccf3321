import { nameKey } from '../../sheets/findHeaderRow';
import { cellText } from '../../sheets/cell';
import type { Sheet } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';
import { findDataLines } from './findDataLines';
import { isNearMiss } from './isNearMiss';

export interface TableShape {
  /** Every column that is read. Others are ignored. */
  names: readonly string[];
  required: readonly string[];
  /** Optional columns that change a figure, so that a misspelt one must not be passed over. */
  weighty?: readonly string[];
  /** Columns that a totals row adds up. */
  amounts?: readonly string[];
  /** Columns that may stand more than once. */
  repeatable?: readonly string[];
}

export interface Table {
  sheet: Sheet;
  headerIndex: number;
  /** The position of each known column; of the first, where a name is repeatable. */
  columns: ReadonlyMap<string, number>;
  /** The places in `sheet.rows` of the lines that hold data. */
  lines: readonly number[];
  /** Those of the lines that say they are totals. */
  totals?: readonly number[];
}

export function findSheet(sheets: readonly Sheet[], name: string): Sheet | undefined {
  return sheets.find((sheet) => nameKey(sheet.name ?? '') === nameKey(name));
}

export function positionsOf(table: Table, names: readonly string[]): number[] {
  return names.flatMap((name) => table.columns.get(name) ?? []);
}

export function reportNoHeader(
  sheet: Sheet | undefined,
  names: readonly string[],
  findings: FindingList,
): null {
  findings.add('column_missing', { sheet: sheet?.name }, { columns: names.join(', ') }, 'header');
  return null;
}

export function reportSeveralTables(sheets: readonly Sheet[], findings: FindingList): null {
  const names = sheets.map((sheet) => sheet.name).join(', ');
  findings.add('file_unreadable', {}, { sheets: names }, 'several_tables');
  return null;
}

/** The table under a header row, or null if the header has faults, which are reported. */
export function openTable(
  sheet: Sheet,
  headerIndex: number,
  shape: TableShape,
  findings: FindingList,
): Table | null {
  const errorsBefore = findings.errorCount;
  const headerPlace = { sheet: sheet.name, row: headerIndex + 1 };
  const namesByKey = new Map(shape.names.map((name) => [nameKey(name), name]));
  const columns = new Map<string, number>();
  const known = new Map<number, string>();
  const unknown: string[] = [];

  sheet.rows[headerIndex]?.forEach((cell, position) => {
    const column = namesByKey.get(nameKey(cellText(cell)));
    if (column === undefined) {
      unknown.push(cellText(cell));
      return;
    }
    known.set(position, column);
    if (!columns.has(column)) columns.set(column, position);
    else if (!shape.repeatable?.includes(column)) {
      findings.add('column_repeated', { ...headerPlace, column }, { column });
    }
  });

  for (const column of shape.names) {
    if (columns.has(column)) continue;
    if (shape.required.includes(column)) {
      findings.add('column_missing', { sheet: sheet.name, column }, { column });
    } else if (shape.weighty?.includes(column)) {
      const value = unknown.find((header) => isNearMiss(nameKey(header), nameKey(column)));
      if (!value) continue;
      findings.add('column_missing', { ...headerPlace, column }, { column, value }, 'similar');
    }
  }
  if (findings.errorCount > errorsBefore) return null;

  const found = findDataLines(
    { sheet, headerIndex, known, amounts: shape.amounts ?? [] },
    findings,
  );
  return { sheet, headerIndex, columns, ...found };
}
