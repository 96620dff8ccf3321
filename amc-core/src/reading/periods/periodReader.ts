import { FIRST_YEAR } from '../../codes/codes';
import { monthsIn, WHOLE_YEAR, type Months } from '../../rows/months';
import { cellText } from '../../sheets/cell';
import type { LineReader } from '../cells/LineReader';
import { parseYear } from '../cells/parseNumber';
import { remembering } from '../cells/vocabularies';
import { createCalendar, type CalendarOptions } from './calendar';
import {
  detectPeriodFormat,
  isPeriod,
  monthOfWeek,
  type Period,
  type PeriodFormat,
} from './parsePeriod';

export interface DatedPeriod {
  year: number;
  months: Months;
  /** Of the month, where the period was a full date. */
  day?: number;
  week?: number;
  /** It belongs to the fiscal year that the chosen year names, even if it lies in another. */
  isOfChosenYear?: boolean;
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

const LEFT_OUT: DatedPeriod = { year: 0, months: WHOLE_YEAR };
const WHOLE: Period = { year: null, first: 1, last: 12 };

function detectFormat({ table }: LineReader, position: number | undefined): PeriodFormat | null {
  if (position === undefined) return null;
  const textAt = (index: number): string => cellText(table.sheet.rows[index]?.[position]);
  return detectPeriodFormat(textAt(table.headerIndex), new Set(table.lines.map(textAt)));
}

export function createPeriodReader(
  line: LineReader,
  options: CalendarOptions,
  { column, position, format: given, isRequired, hasYear, onMissingYear }: PeriodLayout,
): PeriodReader {
  const format = given ?? detectFormat(line, position);
  const { year: chosenYear, currentYear } = options;
  const calendar = createCalendar(line, options, { column, position, format });
  const parse = remembering(calendar.parse);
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

  function inMonths(period: Period, year: number): DatedPeriod | null {
    if (!isPossible(year)) {
      const params = { value: year, first: FIRST_YEAR, last: currentYear };
      return line.report('year_invalid', period.year === null ? null : column, params);
    }
    const { day, week } = period;
    if (!week) return { year, months: monthsIn(period), day };
    const month = monthOfWeek(week, year);
    if (!month) return line.report('period_invalid', column, { value: `${year}-W${week}` });
    return { year, months: monthsIn({ first: month, last: month }), week };
  }

  function dated(period: Period | null, ofColumn?: number): DatedPeriod | null {
    const placed = period && calendar.place(period);
    if (placed === 'left_out') return LEFT_OUT;
    if (placed === 'unsettled') return null;
    if (placed) {
      const inYear = inMonths(placed.period, placed.year);
      return inYear && { ...inYear, isOfChosenYear: placed.isOfChosenYear };
    }
    if (period?.fiscal) return line.report('period_invalid', column, { value: line.peek(column) });
    if (hasYear && period?.year === null) line.require(['YEAR']);
    const stated = ofColumn ?? line.year('YEAR', currentYear);
    if (!period) return null;
    const year = period.year ?? stated ?? (hasYear ? null : chosenYear);
    if (year === undefined) onMissingYear();
    if (year === undefined || year === null) return null;
    if (stated !== null && stated !== year)
      return line.report('period_invalid', column, { year, stated }, 'year');
    return inMonths(period, year);
  }

  /** A faulty period in a year that is not read would refuse the file for nothing. */
  function otherYear(): DatedPeriod | null {
    const year = chosenYear === undefined ? null : parseYear(line.peek('YEAR'));
    if (year === null || year === chosenYear || !isPossible(year)) return null;
    const period = line.isFilled(column) ? parse(line.peek(column)) : null;
    if (calendar.place(isPeriod(period) ? period : WHOLE)) return null;
    return isPeriod(period) && period.year === chosenYear ? null : { year, months: WHOLE_YEAR };
  }

  return {
    written,
    dated,
    read: () => otherYear() ?? dated(written()),
    isUnwanted: (period) =>
      period === LEFT_OUT ||
      (period !== null && !period.isOfChosenYear && period.year !== (chosenYear ?? period.year)),
  };
}

/** `15`, `W5`, `#INV-7` or `15#INV-7`. */
export function lineMarkOf(
  { day, week }: DatedPeriod,
  reference: string | null = null,
): string | null {
  const when = week ? `W${week}` : String(day ?? '');
  return reference ? `${when}#${reference}` : when || null;
}
