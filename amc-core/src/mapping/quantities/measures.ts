import { groupBy } from '../../collections/groupBy';
import { isPeriod, parsePeriod, type Period } from '../../reading/periods/parsePeriod';
import { monthOfWord, QUARTER_WORD, WEEK_WORD } from '../../reading/periods/periodWords';
import type { Questioner } from '../../reading/Questioner';
import { textKey } from '../../sheets/textKey';
import { AMOUNT_FIELDS, hasField } from '../completeness';
import type { HeaderPlace } from '../headers';
import { periodOfHeader, QUANTITY_TOPICS, topicsOf, type Topic } from '../headerWords';
import { isDddMapping, type Mapping } from '../mapping';
import { profileColumns, type ColumnProfile } from '../profileColumns';

const NO_SALES: Topic[] = [
  ...(['money', 'stock', 'free', 'returned', 'estimate', 'loose', 'expiry', 'ddd'] as const),
];

/** `Qty received Jan 2023` is the measure `qty received` in January 2023. */
export function splitHeader(header: string): { measure: string; period: Period } | null {
  const words: string[] = [];
  const rest = textKey(header).replace(/\p{L}+/gu, (word) => {
    if (monthOfWord(word) || QUARTER_WORD.test(word) || WEEK_WORD.test(word) || word === 'm')
      return word;
    words.push(word);
    return '';
  });
  const period = parsePeriod(rest.replace(/^[^\p{L}\p{N}]+/u, ''));
  return words.length > 0 && isPeriod(period) ? { measure: words.join(' '), period } : null;
}

const says = (measure: string, topics: readonly Topic[]): boolean =>
  topics.some((topic) => topicsOf(measure).has(topic));

/** The measures with a column for each period that may be sales. What went out goes before what came in. */
export function findMeasures(columns: readonly ColumnProfile[]): [string, ColumnProfile[]][] {
  const dated = columns.filter((column) => column.isNumeric || column.values.length === 0);
  const all = [...groupBy(dated, ({ header }) => splitHeader(header)?.measure ?? '')].filter(
    ([measure]) => measure !== '' && !says(measure, NO_SALES),
  );
  const named = all.filter(([measure]) => namesQuantity(measure) && !says(measure, ['inflow']));
  const outgoing = named.filter(([measure]) => says(measure, ['outflow']));
  return [outgoing, named].find(({ length }) => length > 0) ?? all;
}

export function namesQuantity(measure: string): boolean {
  return says(measure, QUANTITY_TOPICS);
}

/** Settles under `answers.measure` which columns hold the periods, where their headers say more than "Qty". */
export function withMeasure(place: HeaderPlace, mapping: Mapping, questions: Questioner): Mapping {
  const { QUANTITY: column, ...others } = mapping.columns;
  const isSingle = column !== undefined && !hasField(mapping, 'PERIOD') && !mapping.period_sheets;
  if (isDddMapping(mapping) || !(mapping.period_columns || isSingle)) return mapping;
  const at = { sheet: place.sheet.name, row: place.index + 1 };
  const free = (): ColumnProfile[] =>
    profileColumns(place).filter(({ header }) => !Object.values(others).includes(header));
  const byMeasure = (measure: string): Mapping => ({
    ...mapping,
    period_columns: true,
    answers: { ...mapping.answers, measure },
  });

  if (mapping.period_columns) {
    if (free().some(({ header }) => periodOfHeader(header, mapping.period_format)))
      return byMeasure('');
    const choices = findMeasures(free()).map(([measure]) => measure);
    const params = { columns: choices.join(', ') };
    const question = { key: 'measure', variant: 'quantity', choices, params, ...at };
    return byMeasure((choices.length > 1 ? questions.reply(question) : null) ?? choices[0] ?? '');
  }

  // One month's column, taken for the quantity, would lose the other months and pass for a year.
  const partOf = (header = ''): string | null => {
    const own = periodOfHeader(header);
    const split = isPeriod(own) ? { measure: '', period: own } : splitHeader(header);
    const isPart = split && (split.period.week ?? split.period.last - split.period.first < 11);
    return isPart ? split.measure : null;
  };
  const measure = partOf(column);
  if (measure === null || AMOUNT_FIELDS.some((field) => field in others)) return mapping;
  const extras = mapping.quantity_extras ?? [];
  const like = free().filter(
    ({ header }) => partOf(header) === measure && !extras.includes(header),
  );
  if (like.length < 2) return mapping;
  const reply = questions.reply({
    key: 'other_periods',
    variant: 'other_periods',
    choices: ['all', 'one'],
    ...at,
    column,
    params: { column: column ?? '', columns: like.map(({ header }) => header).join(', ') },
  });
  return reply === 'all' ? { ...byMeasure(measure), columns: others } : mapping;
}
