import { cellText } from '../../sheets/cell';
import type { DecimalMark } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';
import { checkTotals } from '../table/checkTotals';
import { settleHiddenLines } from '../table/hiddenLines';
import { LineBook, type Column } from '../table/LineBook';
import { findMarkedValues, judgeMarkedValues } from '../table/markedTotals';
import { findPastedBlocks, settlePastedBlocks } from '../table/pastedBlocks';
import { positionsOf, type Table } from '../table/table';
import { totalMarkOf, type TotalMark } from '../table/totalWords';
import { listValuations } from '../table/valuations';
import { PERIOD_COLUMNS, SOURCE_COLUMNS } from './columns';
import { withoutGroupCodes } from './groupTotals';
import type { ConsumptionOptions } from './options';

/** A line that has all its codes is a total only if its sum agrees. */
function softMarkOf(text: string): TotalMark | null {
  const mark = totalMarkOf(text);
  return mark === 'total' ? 'all' : mark;
}

/** Sets aside the totals, hidden rows and pasted blocks of a table in one of our own layouts. */
export function sortOwnLines(
  table: Table,
  amounts: readonly number[],
  options: ConsumptionOptions & { isExtract: boolean },
  decimalMark: DecimalMark | null,
  findings: FindingList,
): LineBook {
  const { sheet, headerIndex, lines, totals = [] } = table;
  const headers = Array.from(sheet.rows[headerIndex] ?? [], cellText);
  const indexes = [...lines, ...totals].sort((a, b) => a - b);
  const answers = options.answers ?? {};
  const book = new LineBook({ sheet, headers, indexes, amounts, decimalMark, answers }, findings);
  const columnsOf = (...names: string[]): Column[] =>
    positionsOf(table, names).map((position) => book.column(position));
  const essential = columnsOf('PRODUCT_ID', 'ATC5', 'YEAR', ...PERIOD_COLUMNS);
  const places = columnsOf('PROVINCE', ...SOURCE_COLUMNS);
  const describing = [...essential, ...places, ...columnsOf('ROUTE_ADMIN', 'SECTOR', 'LEVEL')];
  const [subject] = essential;
  if (!subject) return book;

  const blocks = findPastedBlocks(book, subject);
  const codes = table.columns.has('DDD') ? withoutGroupCodes(book, subject) : [];
  const context = { book, describing, essential, valuations: listValuations(book, blocks, codes) };
  const worded = new Set(totals);
  const stated = book.lines.filter((line) => worded.has(book.row(line) - 1));
  // In an extract, "Total" is a source's or a province's real name.
  const marked = (options.isExtract ? [] : [...places, ...columnsOf(...PERIOD_COLUMNS)])
    .flatMap((column) => findMarkedValues(book, column, softMarkOf))
    .map((value) => ({
      ...value,
      lines: value.lines.filter((line) => !worded.has(book.row(line) - 1)),
    }))
    .filter((value) => value.lines.length > 0);
  const suspects = new Set([...stated, ...marked.flatMap((value) => value.lines)]);
  const { proven, declared } = judgeMarkedValues(context, marked, (line) => !suspects.has(line));

  const checked = [...stated, ...proven.flatMap((value) => value.lines)];
  const all = new Set([...checked, ...declared.flatMap((value) => value.lines)]);
  for (const line of checkTotals(context, all, checked)) all.delete(line);
  book.pass(all, 'subtotal', 'total');
  settlePastedBlocks(book, blocks);
  settleHiddenLines(book);
  return book;
}
