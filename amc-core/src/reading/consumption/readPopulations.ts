import type { Population } from '../../population/population';
import type { Sheet } from '../../sheets/sheet';
import type { LineReader } from '../cells/LineReader';
import { ATC_CLASS, SECTOR, type Vocabulary } from '../cells/vocabularies';
import type { FindingList } from '../FindingList';
import type { Table } from '../table/table';
import { openSideTable } from './openSideTable';

export const LEVEL_OF_COLUMN = { TOTAL: null, COMMUNITY: 'C', HOSPITAL: 'H' } as const;
export const POPULATION_COLUMNS = Object.keys(LEVEL_OF_COLUMN);

const NAMES = ['COUNTRY', 'YEAR', 'ANTIMICROBIAL_CLASS', 'SECTOR', ...POPULATION_COLUMNS];
const LAST_YEAR = 9999;

export function openPopulationTable(sheets: readonly Sheet[], findings: FindingList): Table | null {
  const shape = { names: NAMES, required: ['YEAR'], weighty: NAMES, amounts: POPULATION_COLUMNS };
  return openSideTable(sheets, 'Population Data', shape, findings);
}

function isZero(text: string): boolean {
  return /^0(?:[.,]0+)?$/.test(text);
}

function readUnlessAll<Code>(
  line: LineReader,
  column: string,
  vocabulary: Vocabulary<Code>,
): Code | null {
  return line.peek(column).toUpperCase() === 'ALL' ? null : line.code(column, vocabulary);
}

export function readNarrowing(line: LineReader): Pick<Population, 'atcClass' | 'sector'> {
  const atcClass = readUnlessAll(line, 'ANTIMICROBIAL_CLASS', ATC_CLASS);
  const sector = readUnlessAll(line, 'SECTOR', SECTOR);
  return { atcClass, sector: sector === 'GLO' ? null : sector };
}

/** The denominators of the given years. Lines of other years are not looked at. */
export function readPopulations(
  line: LineReader,
  country: string,
  years: ReadonlySet<number>,
): Population[] {
  const found = new Map<string, { record: Population; row: number }>();

  line.forEachLine(() => {
    if (!POPULATION_COLUMNS.some((column) => line.isFilled(column) && !isZero(line.peek(column))))
      return;
    line.require(['YEAR']);
    const year = line.year('YEAR', LAST_YEAR);
    if (year === null || !years.has(year)) return;
    line.checkCountry(country);
    const { atcClass, sector } = readNarrowing(line);

    for (const [column, level] of Object.entries(LEVEL_OF_COLUMN)) {
      // WHO's tool takes a population of 0 for an empty cell.
      const population = isZero(line.peek(column)) ? null : line.positive(column);
      if (population === null || !line.isSound) continue;
      const key = [year, atcClass, sector, column].filter(Boolean).join(' ');
      const first = found.get(key);
      if (!first) {
        const record = { year, sector, level, atcClass, provinceId: null, population };
        found.set(key, { record, row: line.rowNumber });
      } else if (first.record.population !== population) {
        line.report('key_repeated', column, { key, firstRow: first.row, row: line.rowNumber });
      }
    }
  });
  return Array.from(found.values(), ({ record }) => record);
}
