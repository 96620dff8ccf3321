import type { LineBook } from '../../reading/table/LineBook';
import type { Cell } from '../../sheets/sheet';
import { verdictsOf, type LineRule, type Verdict } from './lineRules';

/** The lines whose quantities are to be read with the other sign. */
export function settleSigns(
  book: LineBook,
  rules: readonly LineRule[],
  undecided: ReadonlySet<number>,
): Set<number> {
  const turned = new Set<number>();
  const byType = new Map<Verdict, number[]>();
  const untyped: number[] = [];
  for (const line of book.lines) {
    if (!book.isOpen(line) || undecided.has(line) || book.quantity(line) === 0) continue;
    const verdicts = rules.length > 0 ? verdictsOf(rules, line) : [];
    const issue = verdicts.find(({ isIssue }) => isIssue);
    if (verdicts.some(({ action }) => action === 'subtract')) {
      if (book.quantity(line) > 0) turned.add(line);
    } else if (issue)
      byType
        .set(issue, byType.get(issue) ?? [])
        .get(issue)
        ?.push(line);
    else untyped.push(line);
  }
  const isNegative = (line: number): boolean => book.quantity(line) < 0;
  const sumOf = (lines: readonly number[]): number =>
    lines.reduce((sum, line) => sum + book.quantity(line), 0);

  // A line with the other sign than most of its type reverses one of them.
  const types = [...byType.values()];
  const negativeTypes = types.filter((lines) => sumOf(lines) < 0);
  const isLedger = types.length > 0 && negativeTypes.length === types.length;
  if (isLedger) {
    for (const line of types.flat()) turned.add(line);
    for (const line of untyped.filter(isNegative)) turned.add(line);
    return turned;
  }

  const lines = [...untyped, ...negativeTypes.flat()].sort((a, b) => a - b);
  const negative = lines.filter(isNegative);
  const all = [...untyped, ...types.flat()];
  const [out, net] = [-sumOf(negative), sumOf(all)];
  const saved = book.listing.answers.signs;
  const isDoubtful = negativeTypes.length > 0 || net < out || negative.length * 2 > all.length;
  const wasLedger = saved === 'returns' || saved === 'receipts';
  if (lines.length === 0 || !(isDoubtful || wasLedger)) return turned;

  // A saved answer must not turn a file of plain sales into one of returns.
  const fits =
    saved === undefined ||
    (saved === 'returns' ? net < 0 : saved === 'receipts' ? negative.length > 0 : net >= 0);
  const key = fits ? 'signs' : book.fileKey('signs');
  const question = { key, variant: 'signs', choices: ['returns', 'receipts', 'as_written'] };
  const reply = book.answer(question, negative.length > 0 ? negative : lines);
  if (reply === 'receipts')
    book.pass(
      lines.filter((line) => !isNegative(line)),
      'filtered',
      'receipt',
    );
  if (reply === 'returns' || reply === 'receipts') for (const line of lines) turned.add(line);
  return turned;
}

/** A faulty quantity stays as it is, to be refused. */
export function turnSigns(book: LineBook, line: number, amounts: readonly number[]): Cell[] {
  const cells = [...book.cells(line)];
  for (const position of amounts) {
    const amount = book.number(cells[position]);
    if (amount) cells[position] = -amount;
  }
  return cells;
}
