import { FindingList } from '../FindingList';
import { LineBook, textAt } from './LineBook';

test('a column tells apart more texts than two bytes can number', () => {
  const texts = Array.from({ length: 2 ** 16 + 2 }, (_, at) => (at === 7 ? '' : `T${at}`));
  const sheet = { name: null, rows: texts.map((text) => [text, 1]) };
  const listing = { sheet, headers: [], indexes: [...texts.keys()], amounts: [1] };
  const book = new LineBook({ ...listing, decimalMark: null, answers: {} }, new FindingList());
  const column = book.column(0);
  expect(texts.filter((text, line) => textAt(column, line) !== text)).toEqual([]);
});
