import { FIRST_YEAR } from '../../codes/codes';
import { monthsIn, WHOLE_YEAR, type Months } from '../../rows/months';
import { cellText } from '../../sheets/cell';
import type { LineReader } from '../cells/LineReader';
import { parseYear } from '../cells/parseNumber';
import { remembering } from '../cells/vocabularies';
import type { ConsumptionOptions } from '../consumption/options';
import {
  detectPeriodFormat,
  isPeriod,
  parsePeriod,
  type Period,
  type PeriodFormat,
} from './parsePeriod';

export interface DatedPeriod {
  year: number;
  months: Months;
  /** Of the month, where the period was a full date. */
  day?: number;
}

/** Where and how a table gives its periods. */
export interface PeriodLayout {
  /** The name under which the line is asked for its period. */
  column: string;
  /** Its place in the sheet, if it has one. */
  position: number | undefined;
  format?: PeriodFormat | null;
  /** Otherwise an empty cell is the whole year. */
  isRequired: boolean;
  hasYear: boolean;
  onMissingYear: () => void;
}

/** Each reading is of the current line, and is null after a fault. */
export interface PeriodReader {
  /** The period as written, perhaps without a year. */
  written(): Period | null;
  /** `ofColumn` is the year that stands above an amount. */
  dated(period: Period | null, ofColumn?: number): DatedPeriod | null;
  read(): DatedPeriod | null;
  /** Whether another year was asked for. */
  isUnwanted(period: DatedPeriod | null): boolean;
}

const WHOLE: Period = { year: null, first: 1, last: 12 };

function detectFormat({ table }: LineReader, position: number | undefined): PeriodFormat | null {
  if (position === undefined) return null;
  const textAt = (index: number): string => cellText(table.sheet.rows[index]?.[position]);
  return detectPeriodFormat(textAt(table.headerIndex), new Set(table.lines.map(textAt)));
}

export function createPeriodReader(
  line: LineReader,
  { year: chosenYear, currentYear }: ConsumptionOptions,
  { column, position, format: given, isRequired, hasYear, onMissingYear }: PeriodLayout,
): PeriodReader {
  const format = given ?? detectFormat(line, position);
  const parse = remembering((text) => parsePeriod(text, format));
  const isPossible = (year: number): boolean => year >= FIRST_YEAR && year <= currentYear;

  function written(): Period | null {
    if (!line.isFilled(column))
      return isRequired ? line.report('value_missing', column, { column }) : WHOLE;
    const value = line.text(column);
    if (value === null) return null;
    const period = parse(value);
    if (isPeriod(period)) return period;
    const code = period ? 'period_ambiguous' : 'period_invalid';
    return line.report(code, column, { value }, period ?? undefined);
  }

  function dated(period: Period | null, ofColumn?: number): DatedPeriod | null {
    if (hasYear && period?.year === null) line.require(['YEAR']);
    const stated = ofColumn ?? line.year('YEAR', currentYear);
    if (!period) return null;
    const year = period.year ?? stated ?? (hasYear ? null : chosenYear);
    if (year === undefined) onMissingYear();
    if (year === undefined || year === null) return null;
    if (stated !== null && stated !== year)
      return line.report('period_invalid', column, { year, stated }, 'year');
    if (!isPossible(year)) {
      const params = { value: year, first: FIRST_YEAR, last: currentYear };
      return line.report('year_invalid', period.year === null ? null : column, params);
    }
    return { year, months: monthsIn(period), day: period.day };
  }

  /** A faulty period in a year that is not read would refuse the file for nothing. */
  function otherYear(): DatedPeriod | null {
    const year = chosenYear === undefined ? null : parseYear(line.peek('YEAR'));
    if (year === null || year === chosenYear || !isPossible(year)) return null;
    const period = line.isFilled(column) ? parse(line.peek(column)) : null;
    return isPeriod(period) && period.year === chosenYear ? null : { year, months: WHOLE_YEAR };
  }

  return {
    written,
    dated,
    read: () => otherYear() ?? dated(written()),
    isUnwanted: (period) => period !== null && period.year !== (chosenYear ?? period.year),
  };
}

/** `15`, `#INV-7` or `15#INV-7`. */
export function lineMarkOf({ day }: DatedPeriod, reference: string | null = null): string | null {
  if (reference) return `${day ?? ''}#${reference}`;
  return day === undefined ? null : String(day);
}
