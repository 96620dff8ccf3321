import type { LineBook } from './LineBook';

export function isHiddenLine(book: LineBook, line: number): boolean {
  return book.listing.sheet.hiddenRows?.has(book.row(line) - 1) === true;
}

/** What the sender cannot see may be cancelled, or only folded away. */
export function settleHiddenLines(book: LineBook): void {
  const { sheet } = book.listing;
  const choices = ['count', 'leave_out'];
  const counting = (): number[] =>
    book.lines.filter((line) => book.isOpen(line) && book.quantity(line) !== 0);

  if (sheet.isHidden) {
    const params = { sheet: sheet.name ?? '' };
    const question = {
      key: book.fileKey('hidden_sheet'),
      variant: 'hidden_sheet',
      choices,
      params,
    };
    if (book.answer(question, counting()) === 'leave_out')
      book.pass(book.lines, 'filtered', 'hidden');
  }
  const hidden = sheet.hiddenRows?.size
    ? counting().filter((line) => isHiddenLine(book, line))
    : [];
  if (hidden.length === 0) return;
  const question = { key: book.fileKey('hidden_rows'), variant: 'hidden_rows', choices };
  if (book.answer(question, hidden) === 'leave_out') book.pass(hidden, 'filtered', 'hidden');
}
