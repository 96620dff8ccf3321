import type { FindingList } from '../reading/FindingList';
import { findDataLines } from '../reading/table/findDataLines';
import { cellText } from '../sheets/cell';
import type { Cell } from '../sheets/sheet';
import { AMOUNT_FIELDS } from './completeness';
import type { MappedTable } from './openMappedTable';

/** The label, followed by the columns that complete it. */
export function labelOf({ positions, extras }: MappedTable, cells: readonly Cell[]): string {
  const label = cellText(cells[positions.get('LABEL') ?? -1]);
  if (label === '') return '';
  const parts = [label, ...extras.map((position) => cellText(cells[position]))];
  return parts
    .join(' ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function amountPositions({ positions, periodColumns, secondUnits }: MappedTable): number[] {
  return [
    ...AMOUNT_FIELDS.flatMap((field) => positions.get(field) ?? []),
    ...[...periodColumns, ...secondUnits].map(({ position }) => position),
  ];
}

/** The lines under the header, totals included. */
export function findMappedLines(table: MappedTable, findings: FindingList): number[] {
  const { sheet, index, positions } = table;
  const named: [number, string][] = [
    ...[...positions].map(([field, position]): [number, string] => [position, field]),
    ...amountPositions(table).map((position): [number, string] => [position, 'QUANTITY']),
  ];
  const known = new Map(named.sort(([a], [b]) => a - b));
  const frame = { sheet, headerIndex: index, known, amounts: ['QUANTITY'], keepsTotals: true };
  const { lines, totals } = findDataLines(frame, findings);
  return totals.length === 0 ? lines : [...lines, ...totals].sort((a, b) => a - b);
}
