import { amClassByPrefix } from '../../codes/atc';
import { atcClassOf, NO_COMBINATION_CODE } from '../../codes/codes';
import type { TableName } from '../../reference/tables';
import type { LineReader } from '../cells/LineReader';
import {
  ATC5,
  listed,
  oneOf,
  shaped,
  YES_NO,
  type Vocabularies,
  type Vocabulary,
} from '../cells/vocabularies';
import { REFERENCE_COLUMNS, type ReferenceColumn } from './referenceColumns';

type Value = string | number | boolean | null;
export type Fields = Record<string, Value>;

const ANY_ATC = shaped(/^[A-Z](\d\d([A-Z]([A-Z](\d\d)?)?)?)?$/, 'atc_malformed', 'any_level');
const COMBINATION = shaped(/^[A-Z]\d\d[A-Z]{2}\d\d_\d+$/, 'atc_malformed', 'combination');
const NEW_CODE = shaped(/^[A-Z][A-Z\d_]{0,11}$/, 'value_invalid', 'code', { example: 'MG or IP' });
const AWARE = listed('value_invalid', { A: ['access'], W: ['watch'], R: ['reserve'] });
const ATC_CODE_LENGTHS = [1, 3, 4, 5, 7];
const LAST_YEAR = 2999;

// WHO's lines for "no code" break the rules that all other lines keep.
const NO_ROUTE = 'X';
const NO_CLASS = 'Z99';

const choiceVocabularies = new Map<ReferenceColumn, Vocabulary<string>>(
  Object.values(REFERENCE_COLUMNS)
    .flat()
    .map((column) => [column, column.name === 'AWR' ? AWARE : oneOf(column.choices ?? [])]),
);

function readValue(
  line: LineReader,
  column: ReferenceColumn,
  codes: Vocabularies,
  isPlaceholder: boolean,
): Value {
  const { name, kind } = column;
  const holds = (text: string): boolean => line.peek(name).toUpperCase() === text;
  switch (kind) {
    case 'text':
      return line.text(name)?.replace(/\s+/g, ' ') ?? null;
    case 'code':
      return line.code(name, NEW_CODE);
    case 'atc':
      return line.code(name, ANY_ATC);
    case 'atc5':
      return line.code(name, ATC5);
    case 'combination':
      return line.code(name, COMBINATION);
    case 'route':
      return isPlaceholder && holds(NO_ROUTE) ? NO_ROUTE : line.code(name, codes.route);
    case 'unit':
      return line.code(name, codes.unit);
    case 'salt':
      return line.salt(name, codes.salt);
    case 'choice':
      if (name === 'ATC_CLASS' && holds(NO_CLASS)) return null;
      return line.code(name, choiceVocabularies.get(column) ?? oneOf([]));
    case 'number': {
      const value = isPlaceholder ? line.nonNegative(name) : line.positive(name);
      // WHO's sheets hold 0.30000000000000004 for 0.3.
      return value === null ? null : Number(value.toPrecision(15));
    }
    case 'year':
      return line.year(name, LAST_YEAR);
    case 'flag': {
      const answer = line.code(name, YES_NO);
      return answer === null ? null : answer === 'YES';
    }
  }
}

function completeAtc(line: LineReader, fields: Fields): void {
  const code = String(fields.code);
  const level = ATC_CODE_LENGTHS.indexOf(code.length) + 1;
  const atcClass = atcClassOf(code);
  for (const [column, expected] of [
    ['LEVEL', level],
    ['ATC_CLASS', atcClass],
  ] as const) {
    const value = fields[column.toLowerCase()] ?? expected;
    if (value === expected) continue;
    const params = { value: String(value), expected: expected ?? '–' };
    line.report('value_invalid', column, params, 'derived');
  }
  fields.level = level;
  fields.atc_class = level === 5 ? atcClass : null;
  if (level === 5) fields.am_class ??= amClassByPrefix(code);
}

/** The fields of the current line. They are only complete while `line.isSound`. */
export function readReferenceLine(table: TableName, line: LineReader, codes: Vocabularies): Fields {
  const isPlaceholder = line.peek('COMB_CODE').toUpperCase() === NO_COMBINATION_CODE;
  const fields: Fields = {};
  for (const column of REFERENCE_COLUMNS[table]) {
    if (column.required) line.require([column.name]);
    fields[column.name.toLowerCase()] = readValue(line, column, codes, isPlaceholder);
  }
  if (!line.isSound) return fields;

  if (table === 'atc') completeAtc(line, fields);
  if (table === 'atc_changes' && fields.change === 'SUPERSEDED') {
    line.require(['NEW_ATC']);
    line.code('NEW_ATC', ATC5);
  }
  if (table === 'salts') {
    // Two ATC5 cells of WHO's sheet are wrong, while the remarks beside them are right.
    const named = /^Only for ([A-Z]\d\d[A-Z]{2}\d\d)\b/.exec(String(fields.information));
    fields.atc5 = named?.[1] ?? fields.atc5 ?? null;
  }
  return fields;
}
