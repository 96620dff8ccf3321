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
import type { PassedLine } from '../lineAccount';
import { createPeriodReader, type PeriodReader } from '../periods/periodReader';
import { PERIOD_COLUMNS, SOURCE_COLUMNS } from './columns';
import type { Availability } from './readAvailability';
import type { ConsumptionOptions } from './options';

/** What reading a line of any layout needs. */
export interface RowContext extends Vocabularies {
  line: LineReader;
  options: ConsumptionOptions;
  province: Vocabulary<number>;
  sourceColumn: string;
  isAvailable: Availability;
  /** By row number, the lines that make no row. */
  passed: Map<number, PassedLine>;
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
  passed = new Map<number, PassedLine>(),
): RowContext {
  const province = provinceVocabulary(options.provinces);
  const sourceColumn = SOURCE_COLUMNS.find((name) => line.table.columns.has(name)) ?? 'SOURCE';
  return {
    ...createVocabularies(options.reference),
    line,
    options,
    province,
    sourceColumn,
    isAvailable,
    passed,
  };
}

export function passOtherYear({ line, passed }: RowContext): void {
  passed.set(line.rowNumber, { part: 'filtered', reason: 'year' });
}

export function createOwnPeriodReader({ line, options }: RowContext): PeriodReader {
  const { columns } = line.table;
  const column = PERIOD_COLUMNS.find((name) => columns.has(name)) ?? 'PERIOD';
  return createPeriodReader(line, options, {
    column,
    position: columns.get(column),
    isRequired: false,
    hasYear: columns.has('YEAR'),
    onMissingYear: () => line.report('value_missing', column, { column }, 'year'),
  });
}

export function readSource({ line, sourceColumn }: RowContext): string {
  return line.text(sourceColumn) ?? '';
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
