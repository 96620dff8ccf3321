import type { Level, Sector } from '../../codes/codes';
import type { Substance } from '../../rows/row';
import { nameKey } from '../../sheets/findHeaderRow';
import type { LineReader } from '../cells/LineReader';
import {
  ATC5,
  createVocabularies,
  LEVEL,
  parseCombination,
  remembering,
  SECTOR,
  type Vocabularies,
  type Vocabulary,
} from '../cells/vocabularies';
import type { Availability } from './readAvailability';
import type { ConsumptionOptions } from './options';

/** What reading a line of any layout needs. */
export interface RowContext extends Vocabularies {
  line: LineReader;
  options: ConsumptionOptions;
  province: Vocabulary<number>;
  isAvailable: Availability;
}

export function provinceVocabulary(provinces: ConsumptionOptions['provinces']): Vocabulary<number> {
  const find = (text: string, key: (name: string) => string): number | undefined => {
    const matches = provinces.filter(({ name, code }) =>
      [name, code].some((known) => known && key(known) === key(text)),
    );
    return matches.length === 1 ? matches[0]?.id : undefined;
  };
  // The exact spelling goes first, since two names may differ in their accents alone.
  const parse = remembering(
    (text) => find(text, (name) => name.normalize().toLowerCase()) ?? find(text, nameKey),
  );
  return { parse, finding: 'province_unknown', params: {} };
}

export function createRowContext(
  line: LineReader,
  options: ConsumptionOptions,
  isAvailable: Availability,
): RowContext {
  const province = provinceVocabulary(options.provinces);
  return { ...createVocabularies(options.reference), line, options, province, isAvailable };
}

/** The line's year; null if it is faulty, and `skip` if another year was asked for. */
export function readYear({ line, options }: RowContext): number | null | 'skip' {
  if (options.year !== undefined && !line.table.columns.has('YEAR')) return options.year;
  line.require(['YEAR']);
  const year = line.year('YEAR', options.currentYear);
  return year !== null && options.year !== undefined && year !== options.year ? 'skip' : year;
}

function readOrTakeChosen<Code extends string>(
  line: LineReader,
  column: string,
  vocabulary: Vocabulary<Code>,
  chosen: Code | undefined,
): Code | null {
  if (!line.isFilled(column)) return chosen ?? line.report('value_missing', column, { column });
  const value = line.code(column, vocabulary);
  if (value === null || chosen === undefined || value === chosen) return value;
  return line.report(vocabulary.finding, column, { value, chosen }, 'contradicts');
}

export function readSector({ line, options }: RowContext): Sector | null {
  return readOrTakeChosen(line, 'SECTOR', SECTOR, options.sector);
}

export function readLevel({ line, options }: RowContext): Level | null {
  return readOrTakeChosen(line, 'LEVEL', LEVEL, options.level);
}

export function readSubstance(context: RowContext): Substance | null {
  const { line } = context;
  const atc5 = line.code('ATC5', ATC5);
  const route = line.code('ROUTE_ADMIN', context.route);
  const salt = line.salt('SALT', context.salt);
  const combination = parseCombination(line.text('COMBINATION') ?? '');
  return atc5 === null || route === null ? null : { atc5, route, salt, combination };
}
