import { withoutGroupCodes } from '../../reading/consumption/groupTotals';
import type { ConsumptionOptions } from '../../reading/consumption/options';
import type { FindingList } from '../../reading/FindingList';
import { settleHiddenLines } from '../../reading/table/hiddenLines';
import { LineBook, type Column } from '../../reading/table/LineBook';
import { findPastedBlocks, settlePastedBlocks } from '../../reading/table/pastedBlocks';
import { listValuations } from '../../reading/table/valuations';
import type { DecimalMark } from '../../sheets/sheet';
import type { LabelEntry } from '../catalogue';
import { topicsOf } from '../headerWords';
import { amountPositions } from '../mappedLines';
import { isDddMapping, subjectField } from '../mapping';
import type { MappedTable } from '../openMappedTable';
import { countryOf, holdsCountries, keepCountry } from './countries';
import { applyLineRules, findLineRules, valuationsBy } from './lineRules';
import { settleTotals } from './settleTotals';
import { settleSigns, turnSigns } from './signs';

export interface SortedLines {
  book: LineBook;
  /** With each quantity under the sign that it counts with. */
  table: MappedTable;
  /** The places in its sheet of the lines that are to be read. */
  indexes: number[];
}

interface Reading {
  options: ConsumptionOptions;
  decimalMark: DecimalMark | null;
  lookUp: (label: string) => LabelEntry;
  findings: FindingList;
}

const NUMBERS_SAMPLED = 50;

/** As against a column of prices or stocks, which a subtotal may fill with sums of its own. */
function describesLines(book: LineBook, { header, texts }: Column): boolean {
  const sample = texts.slice(1, NUMBERS_SAMPLED);
  const numbers = sample.filter(
    (text) => book.number(text) !== null || (/^[^\p{L}/:]*$/u.test(text) && !/\d-\d/.test(text)),
  );
  const topics = topicsOf(header);
  if (topics.has('money')) return false;
  const isName = (['code', 'invoice', 'date', 'month', 'year', 'party'] as const).some((topic) =>
    topics.has(topic),
  );
  return sample.length > 0 && (isName || numbers.length * 2 <= sample.length);
}

/** Decides what becomes of each line of a mapped table, and asks where the file leaves that open. */
export function sortLines(
  table: MappedTable,
  indexes: readonly number[],
  { options, decimalMark, lookUp, findings }: Reading,
): SortedLines {
  const { sheet, headers, positions, mapping } = table;
  const amounts = amountPositions(table);
  const used = new Set([
    ...positions.values(),
    ...amounts,
    ...table.extras,
    ...table.quantityExtras,
  ]);
  const answers = options.answers ?? {};
  const isDdd = isDddMapping(mapping);
  // Packages may stand beside DDD, and are not added to them.
  const counted = positions.has('DDD') ? [positions.get('DDD') ?? -1] : amounts;
  const listing = { sheet, headers, indexes, amounts: counted, decimalMark, answers };
  const book = new LineBook(listing, findings);
  const columnsOf = (...fields: string[]): Column[] =>
    fields.flatMap((field) => positions.get(field) ?? []).map((position) => book.column(position));
  const [subject] = columnsOf(subjectField(mapping));
  if (!subject || amounts.length === 0) return { book, table, indexes: [...indexes] };

  const extras = table.extras.map((position) => book.column(position));
  const essential = [subject, ...extras, ...columnsOf('PERIOD', 'YEAR')];
  const free = [...headers.keys()]
    .filter((position) => !used.has(position))
    .map((position) => book.column(position));
  const unmapped = free.filter((column) => describesLines(book, column));
  const mapped = columnsOf(...positions.keys()).filter(
    ({ position }) => !amounts.includes(position),
  );
  const describing = [...new Set([...essential, ...mapped, ...unmapped])];
  const [ownCountry] = columnsOf('COUNTRY');
  const countries = ownCountry ? [ownCountry] : unmapped.filter(holdsCountries);

  const typed = free.filter(
    (column) =>
      !countries.includes(column) && (unmapped.includes(column) || column.texts.length <= 60),
  );
  const rules = findLineRules(book, table, [...typed, ...columnsOf('REFERENCE')]);
  const blocks = findPastedBlocks(book, subject, columnsOf('REFERENCE')[0]);
  const others = [...valuationsBy(book, rules), ...(isDdd ? withoutGroupCodes(book, subject) : [])];
  // A total may leave out the free goods and returns that the lines' quantities have taken in.
  const asWritten = book.indexes.map((index) =>
    counted.reduce((sum, at) => sum + (book.number(table.original.rows[index]?.[at]) ?? 0), 0),
  );
  if (asWritten.some((quantity, line) => quantity !== book.quantity(line)))
    others.push((line) => asWritten[line] ?? 0);
  const valuations = listValuations(book, blocks, others);
  const isRuled = (column: Column): boolean => rules.some((rule) => rule.column === column);
  const mixesAreas = ({ texts }: Column): boolean => texts.some((text) => text && !countryOf(text));
  const places = [...unmapped, ...columnsOf('SOURCE', 'PROVINCE')].filter(
    (column) => (!countries.includes(column) || mixesAreas(column)) && !isRuled(column),
  );

  settleTotals({ book, describing, essential, valuations }, table, lookUp, places, options.country);
  for (const column of countries.filter((one) => !isRuled(one)))
    keepCountry(book, column, options.country, column === ownCountry);
  settlePastedBlocks(book, blocks);
  const undecided = applyLineRules(book, rules);
  if (ownCountry && isRuled(ownCountry)) keepCountry(book, ownCountry, options.country, true);
  settleHiddenLines(book);
  const turned = settleSigns(book, rules, undecided);

  for (const line of book.lines)
    if (book.quantity(line) * (turned.has(line) ? -1 : 1) < 0) book.subtracted.add(book.row(line));

  book.forgetColumns();
  const rows = [...sheet.rows];
  for (const line of turned) rows[book.row(line) - 1] = turnSigns(book, line, amounts);
  // Every line that is left is of the upload's country, however it names it.
  const kept = new Map([...positions].filter(([field]) => field !== 'COUNTRY'));
  return {
    book,
    table: { ...table, positions: kept, sheet: { ...sheet, rows } },
    indexes: book.keep(indexes),
  };
}
