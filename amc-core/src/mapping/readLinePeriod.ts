import { FIRST_YEAR } from '../codes/codes';
import { remembering } from '../reading/cells/vocabularies';
import type { ConsumptionOptions } from '../reading/consumption/options';
import type { MonthSpan } from '../rows/period';
import { cellText } from '../sheets/cell';
import { hasField } from './completeness';
import type { MappedLine } from './MappedLine';
import { detectPeriodFormat, isPeriod, parsePeriod, type Period } from './parsePeriod';

export type DatedPeriod = MonthSpan & { year: number };

const WHOLE: Period = { year: null, first: 1, last: 12 };

/** Reads the current line's period; `ofColumn` is given where each column has its own. */
export function createPeriodReader(
  line: MappedLine,
  { year: chosenYear, currentYear }: ConsumptionOptions,
  onMissingYear: () => void,
): (ofColumn?: Period) => DatedPeriod | null {
  const { mapping, positions, headers, sheet } = line.mapped;
  const position = positions.get('PERIOD') ?? -1;
  const texts = new Set(line.table.lines.map((index) => cellText(sheet.rows[index]?.[position])));
  const format = mapping.period_format ?? detectPeriodFormat(headers[position] ?? '', texts);
  const parse = remembering((text) => parsePeriod(text, format));
  const [hasPeriod, hasYear] = [hasField(mapping, 'PERIOD'), hasField(mapping, 'YEAR')];

  function readWritten(): Period | null {
    if (!hasPeriod) return WHOLE;
    line.require(['PERIOD']);
    const value = line.text('PERIOD');
    if (value === null) return null;
    const period = parse(value);
    if (isPeriod(period)) return period;
    return line.report(
      period ? 'period_ambiguous' : 'period_invalid',
      'PERIOD',
      { value },
      period ?? undefined,
    );
  }

  return (ofColumn) => {
    const period = ofColumn ?? readWritten();
    if (hasYear && period?.year === null) line.require(['YEAR']);
    const stated = line.year('YEAR', currentYear);
    if (!period) return null;
    const year = period.year ?? (hasYear ? stated : chosenYear);
    if (year === undefined) onMissingYear();
    if (year === undefined || year === null) return null;
    if (stated !== null && stated !== year) {
      return line.report('period_invalid', 'PERIOD', { year, stated }, 'year');
    }
    if (year < FIRST_YEAR || year > currentYear) {
      return line.report('year_invalid', 'PERIOD', {
        value: year,
        first: FIRST_YEAR,
        last: currentYear,
      });
    }
    return { year, first: period.first, last: period.last };
  };
}
