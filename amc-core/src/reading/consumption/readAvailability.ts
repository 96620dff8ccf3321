import type { AtcClass, Level, Sector } from '../../codes/codes';
import { cellText } from '../../sheets/cell';
import type { Sheet } from '../../sheets/sheet';
import { LineReader } from '../cells/LineReader';
import { parseYear } from '../cells/parseNumber';
import { ATC_CLASS, LEVEL, SECTOR, YES_NO } from '../cells/vocabularies';
import type { FindingList } from '../FindingList';
import { openSideTable } from './openSideTable';
import type { ConsumptionOptions } from './options';

export type Availability = (
  atcClass: AtcClass,
  sector: Sector,
  level: Level,
  year: number,
) => boolean;

const STRATUM_COLUMNS = ['ATC_CLASS', 'SECTOR', 'LEVEL'];
const SHAPE = { names: ['COUNTRY', ...STRATUM_COLUMNS], required: STRATUM_COLUMNS };

/** Where the workbook says that it has data. Without any answer, everything is available. */
export function readAvailability(
  sheets: readonly Sheet[],
  options: ConsumptionOptions,
  findings: FindingList,
): Availability {
  const table = openSideTable(sheets, 'Availability Data', SHAPE, findings);
  if (!table) return () => true;
  const years = (table.sheet.rows[table.headerIndex] ?? []).flatMap((header, position) => {
    const year = parseYear(cellText(header));
    return year === null ? [] : [{ year, position, column: String(year) }];
  });
  const answers = new Map<string, { answer: string; row: number }>();
  const line = new LineReader(table, findings, null);

  line.forEachLine(() => {
    const answered = years.filter(({ column, position }) => line.isFilled(column, position));
    if (answered.length === 0) return;
    line.require(STRATUM_COLUMNS);
    line.checkCountry(options.country);
    const stratum = [
      line.code('ATC_CLASS', ATC_CLASS),
      line.code('SECTOR', SECTOR),
      line.code('LEVEL', LEVEL),
    ].join(' ');
    for (const { year, position, column } of answered) {
      const answer = line.code(column, YES_NO, position);
      if (answer === null || !line.isSound) continue;
      const key = `${stratum} ${year}`;
      const first = answers.get(key);
      if (!first) answers.set(key, { answer, row: line.rowNumber });
      else if (first.answer !== answer) {
        line.report('key_repeated', column, { key, firstRow: first.row, row: line.rowNumber });
      }
    }
  });

  if (answers.size === 0) return () => true;
  return (atcClass, sector, level, year) =>
    answers.get(`${atcClass} ${sector} ${level} ${year}`)?.answer === 'YES';
}
