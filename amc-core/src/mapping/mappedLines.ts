import type { FindingList } from '../reading/FindingList';
import { findDataLines, isTotalLabel } from '../reading/table/findDataLines';
import { cellText, isBlankCell } from '../sheets/cell';
import type { Cell } from '../sheets/sheet';
import type { LabelEntry } from './catalogue';
import { AMOUNT_FIELDS } from './completeness';
import { subjectField } from './mapping';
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

export function amountPositions({ positions, periodColumns }: MappedTable): number[] {
  return [
    ...AMOUNT_FIELDS.flatMap((field) => positions.get(field) ?? []),
    ...periodColumns.map(({ position }) => position),
  ];
}

/** The columns in which the word "Total" alone marks a subtotal, and is not an ordinary value. */
function subtotalPositions({ sheet, index, headers, positions }: MappedTable): number[] {
  const strata = [positions.get('SECTOR'), positions.get('LEVEL')];
  const hasOtherValues = (position: number): boolean =>
    sheet.rows.some(
      (cells, at) =>
        at > index && !isBlankCell(cells?.[position]) && !isTotalLabel(cells?.[position]),
    );
  return [...headers.keys()].filter(
    (position) => !strata.includes(position) && hasOtherValues(position),
  );
}

/** The lines that hold sales. A total is left out with a note, since a name may look like one. */
export function findMappedLines(
  table: MappedTable,
  lookUp: (label: string) => LabelEntry,
  findings: FindingList,
): number[] {
  const { sheet, index, positions, headers } = table;
  const named: [number, string][] = [
    ...[...positions].map(([field, position]): [number, string] => [position, field]),
    ...amountPositions(table).map((position): [number, string] => [position, 'QUANTITY']),
  ];
  const known = new Map(named.sort(([a], [b]) => a - b));
  const others = subtotalPositions(table);
  const subject = subjectField(table.mapping);
  const own = [subject, 'PERIOD', 'YEAR'].flatMap((field) => positions.get(field) ?? []);
  const labelPosition = positions.get(subject) ?? -1;

  const isTotal = (cells: readonly Cell[], at: number): boolean => {
    const hasLabel = !isBlankCell(cells[labelPosition]);
    const position = cells.findIndex((cell, place) => {
      if (!isTotalLabel(cell)) return false;
      if (place === labelPosition && subject === 'LABEL')
        return lookUp(labelOf(table, cells)).products.length === 0;
      if (!hasLabel || own.includes(place)) return true;
      return (
        others.includes(place) && /^(?:(?:grand|sous|sub)[ -]?)?\p{L}+:?$/iu.test(cellText(cell))
      );
    });
    if (position < 0) return false;
    const place = { sheet: sheet.name, row: at + 1, column: headers[position] };
    findings.add('total_skipped', place, { value: cellText(cells[position]) });
    return true;
  };
  return findDataLines(
    { sheet, headerIndex: index, known, amounts: ['QUANTITY'], isTotal },
    findings,
  );
}
