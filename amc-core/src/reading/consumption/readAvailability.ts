import {
  ATC_CLASSES,
  LEVELS,
  SECTORS,
  type AtcClass,
  type Level,
  type Sector,
} from '../../codes/codes';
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

/** A number, one digit for each code, since every amount of the file is looked up. */
function answerKey(atcClass: AtcClass, sector: Sector, level: Level, year: number): number {
  const stratum =
    ATC_CLASSES.indexOf(atcClass) * 100 + SECTORS.indexOf(sector) * 10 + LEVELS.indexOf(level);
  return stratum * 10_000 + year;
}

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
  const answers = new Map<number, { answer: string; row: number }>();
  const line = new LineReader(table, findings, null);

  line.forEachLine(() => {
    const answered = years.filter(({ column, position }) => line.isFilled(column, position));
    if (answered.length === 0) return;
    line.require(STRATUM_COLUMNS);
    line.checkCountry(options.country);
    const atcClass = line.code('ATC_CLASS', ATC_CLASS);
    const sector = line.code('SECTOR', SECTOR);
    const level = line.code('LEVEL', LEVEL);
    for (const { year, position, column } of answered) {
      const answer = line.code(column, YES_NO, position);
      if (!atcClass || !sector || !level || answer === null || !line.isSound) continue;
      const key = answerKey(atcClass, sector, level, year);
      const first = answers.get(key);
      if (!first) answers.set(key, { answer, row: line.rowNumber });
      else if (first.answer !== answer) {
        line.report('key_repeated', column, {
          key: [atcClass, sector, level, year].join(' '),
          firstRow: first.row,
          row: line.rowNumber,
        });
      }
    }
  });

  if (answers.size === 0) return () => true;
  return (atcClass, sector, level, year) =>
    answers.get(answerKey(atcClass, sector, level, year))?.answer === 'YES';
}
