import { ATC_CLASSES } from '../../codes/codes';
import type { Finding } from '../../findings/finding';
import type { Population } from '../../population/population';
import { findHeaderRow, nameKey } from '../../sheets/findHeaderRow';
import type { DecimalMark, Sheet } from '../../sheets/sheet';
import { detectDecimalMark } from '../cells/detectDecimalMark';
import { LineReader } from '../cells/LineReader';
import { LEVEL } from '../cells/vocabularies';
import type { ConsumptionOptions } from '../consumption/options';
import { LEVEL_OF_COLUMN, readNarrowing } from '../consumption/readPopulations';
import { provinceVocabulary } from '../consumption/rowContext';
import { FindingList } from '../FindingList';
import type { ReferenceColumn } from '../reference/referenceColumns';
import {
  findSheet,
  openTable,
  positionsOf,
  reportNoHeader,
  reportSeveralTables,
  type Table,
} from '../table/table';

export const POPULATION_TABLE_COLUMNS: readonly ReferenceColumn[] = [
  { name: 'COUNTRY', kind: 'code', required: true },
  { name: 'YEAR', kind: 'year', required: true },
  { name: 'POPULATION', kind: 'number', required: true },
  { name: 'SECTOR', kind: 'choice', required: false, choices: ['PUB', 'PRI'] },
  { name: 'LEVEL', kind: 'choice', required: false, choices: ['C', 'H'] },
  { name: 'ANTIMICROBIAL_CLASS', kind: 'choice', required: false, choices: ATC_CLASSES },
  { name: 'PROVINCE', kind: 'text', required: false },
];

// WHO's sheet has a column for each level in place of POPULATION and LEVEL.
const AMOUNTS = ['POPULATION', ...Object.keys(LEVEL_OF_COLUMN)];
export const POPULATION_HEADERS = [
  ...new Set([...POPULATION_TABLE_COLUMNS.map(({ name }) => name), 'ISO3', ...AMOUNTS]),
];
const MOST_PEOPLE = 10_000_000_000;

export interface PopulationOptions {
  decimalMark?: DecimalMark;
  currentYear: number;
  /** The only country that the file may name, and that of lines which name none. */
  ownCountry: string | null;
  isCountry(code: string): boolean;
  provincesOf(country: string): ConsumptionOptions['provinces'];
}

export interface CountryPopulation extends Population {
  country: string;
}

function findTable(sheets: readonly Sheet[], findings: FindingList): Table | null {
  const named = findSheet(sheets, 'Population Data');
  const candidates = (named ? [named] : sheets).flatMap((sheet) => {
    const header = findHeaderRow(sheet.rows, POPULATION_HEADERS);
    return header && AMOUNTS.some((name) => header.names.has(name)) ? [{ sheet, header }] : [];
  });
  if (candidates.length > 1)
    return reportSeveralTables(
      candidates.map(({ sheet }) => sheet),
      findings,
    );
  const [chosen] = candidates;
  if (!chosen) return reportNoHeader(named, ['COUNTRY', 'YEAR', 'POPULATION'], findings);
  const weighty = POPULATION_HEADERS.filter((name) => name !== 'ISO3');
  const shape = { names: POPULATION_HEADERS, required: ['YEAR'], weighty, amounts: AMOUNTS };
  return openTable(chosen.sheet, chosen.header.index, shape, findings);
}

function readCountry(
  line: LineReader,
  { ownCountry, isCountry }: PopulationOptions,
): string | null {
  const column = line.table.columns.has('ISO3') ? 'ISO3' : 'COUNTRY';
  const value = line.text(column);
  if (value === null) return ownCountry ?? line.report('value_missing', column, { column });
  const code = nameKey(value);
  if (ownCountry && code !== ownCountry) {
    return line.report('country_mismatch', column, { value, country: ownCountry });
  }
  return isCountry(code) ? code : line.report('value_invalid', column, { value }, 'country');
}

function readLine(line: LineReader, options: PopulationOptions): CountryPopulation[] {
  line.require(['YEAR']);
  const country = readCountry(line, options);
  const year = line.year('YEAR', options.currentYear);
  const coverage = readNarrowing(line);
  const level = line.code('LEVEL', LEVEL);
  if (line.table.columns.has('POPULATION') && !AMOUNTS.some((name) => line.isFilled(name))) {
    line.require(['POPULATION']);
  }
  const levels = { POPULATION: level === 'T' ? null : level, ...LEVEL_OF_COLUMN };
  const provinceId = country
    ? line.code('PROVINCE', provinceVocabulary(options.provincesOf(country)))
    : null;

  return Object.entries(levels).flatMap(([column, columnLevel]) => {
    const population = line.positive(column);
    if (population !== null && population > MOST_PEOPLE) {
      line.report('number_invalid', column, { value: population }, 'people');
    }
    if (population === null || country === null || year === null) return [];
    return {
      country,
      year,
      ...coverage,
      level: columnLevel ?? levels.POPULATION,
      provinceId,
      population,
    };
  });
}

/** Reads the portal's own population table, WHO's Population Data sheet, or ISO3, year, population. */
export function readPopulationTable(
  sheets: readonly Sheet[],
  options: PopulationOptions,
): { populations: CountryPopulation[]; findings: Finding[] } {
  const findings = new FindingList();
  const populations: CountryPopulation[] = [];
  const table = findTable(sheets, findings);
  if (!table) return { populations, findings: findings.items };

  const counts = positionsOf(table, AMOUNTS);
  const mark = options.decimalMark ?? detectDecimalMark([{ table, measures: [], counts }]);
  const line = new LineReader(table, findings, mark);
  const firstRows = new Map<string, number>();
  line.forEachLine(() => {
    const records = readLine(line, options);
    if (!line.isSound) return;
    for (const record of records) {
      const { country, year, sector, level, atcClass, provinceId } = record;
      const key = [country, year, sector, level, atcClass].filter(Boolean).join(' ');
      const firstRow = firstRows.get(`${key} ${provinceId}`);
      if (firstRow) line.report('key_repeated', 'YEAR', { key, firstRow, row: line.rowNumber });
      else firstRows.set(`${key} ${provinceId}`, line.rowNumber);
      populations.push(record);
    }
  });

  if (findings.errorCount === 0 && populations.length === 0) {
    findings.add('no_data', { sheet: table.sheet.name }, {}, 'table');
  }
  return { populations, findings: findings.items };
}
