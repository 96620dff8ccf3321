import { parseNumber } from '../../reading/cells/parseNumber';
import type { FindingList } from '../../reading/FindingList';
import { isPeriod } from '../../reading/periods/parsePeriod';
import { readAmount } from '../../reading/table/LineBook';
import { cellText, isBlankCell } from '../../sheets/cell';
import type { Cell, DecimalMark } from '../../sheets/sheet';
import { textKey } from '../../sheets/textKey';
import { periodOfHeader, topicsOf, withoutTopics } from '../headerWords';
import { isDash, setCell } from '../layout/tidyLines';
import { amountPositions } from '../mappedLines';
import type { MappedTable } from '../openMappedTable';

/** The column of quantities that a column of returns belongs to. */
function findTarget({ positions, periodColumns }: MappedTable, header: string): number | undefined {
  if (periodColumns.length === 0) return positions.get('DDD') ?? positions.get('QUANTITY');
  const period = periodOfHeader(withoutTopics(header, ['returned']));
  const key = isPeriod(period) ? JSON.stringify(period) : null;
  return periodColumns.find((column) => JSON.stringify(column.period) === key)?.position;
}

/** Asks about each unmapped column of returns, since the quantity may be net already. */
export function subtractReturnColumns(
  table: MappedTable,
  mark: DecimalMark | null,
  findings: FindingList,
): MappedTable {
  const { sheet, index, headers, questions } = table;
  const used = [...table.positions.values(), ...amountPositions(table), ...table.quantityExtras];
  const rows = [...sheet.rows];
  const amountOf = (cell: Cell): number | null =>
    isBlankCell(cell) || isDash(cell) ? 0 : readAmount(cell, mark);

  for (const [from, column] of headers.entries()) {
    const topics = topicsOf(column);
    const isOther = topics.has('money') || topics.has('code') || topics.has('date');
    if (!topics.has('returned') || isOther || used.includes(from)) continue;
    const to = findTarget(table, column);
    const other = headers[to ?? -1] ?? '';
    const holdsAny = (cells: readonly Cell[] | undefined, at: number): boolean =>
      at > index && Object.values(parseNumber(cellText(cells?.[from]))).some(Boolean);
    if (topicsOf(other).has('net') || !rows.some(holdsAny)) continue;
    const isOfPeriod = to !== undefined && table.periodColumns.length > 0;
    const reply = questions.reply({
      key: isOfPeriod ? 'returned' : `returned:${textKey(column)}`,
      variant: to === undefined ? 'returns_unplaced' : 'returns_column',
      choices: to === undefined ? ['ignore'] : ['subtract', 'ignore'],
      ...{ sheet: sheet.name, row: index + 1, column },
      params: { column, other },
    });
    if (reply !== 'subtract' || to === undefined) continue;

    rows.forEach((cells, at) => {
      if (!cells || at <= index || cellText(cells[from]) === column) return;
      const [sold, back] = [amountOf(cells[to]), amountOf(cells[from])];
      // Returns are written with either sign. A faulty quantity stays, to be refused.
      if (back && sold !== null) setCell(rows, at, to, sold - Math.abs(back));
      if (back !== null || sold === null) return;
      findings.add(
        'number_invalid',
        { sheet: sheet.name, row: at + 1, column },
        { value: cellText(cells[from]) },
      );
    });
  }
  return { ...table, sheet: { ...sheet, rows } };
}
