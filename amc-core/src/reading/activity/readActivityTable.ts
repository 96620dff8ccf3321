import type { Finding, Place } from '../../findings/finding';
import { periodText, type Months } from '../../rows/months';
import { findHeaderRow } from '../../sheets/findHeaderRow';
import type { Sheet } from '../../sheets/sheet';
import { getOrCreate } from '../../collections/getOrCreate';
import { detectDecimalMark } from '../cells/detectDecimalMark';
import { LineReader } from '../cells/LineReader';
import { FindingList } from '../FindingList';
import { createPeriodReader } from '../periods/periodReader';
import {
  openTable,
  positionsOf,
  reportNoHeader,
  reportSeveralTables,
  type Table,
} from '../table/table';

const AMOUNTS = ['PATIENT_DAYS', 'ADMISSIONS'];
export const ACTIVITY_HEADERS = ['SOURCE', 'PERIOD', 'MONTH', 'YEAR', 'COUNTRY', ...AMOUNTS];
const LARGEST_AMOUNT = 1e9;

export interface ActivityOptions {
  country: string;
  currentYear: number;
  /** The only source that the file may name, and that of lines which name none. */
  ownSource: string | null;
  /** A source's own name, for any that it goes by. */
  findSource(written: string): string | null;
}

/** A null amount is one that the line does not give. */
export interface ActivityLine {
  source: string;
  year: number;
  months: Months;
  patientDays: number | null;
  admissions: number | null;
  place: Place;
}

function findTable(
  sheets: readonly Sheet[],
  options: ActivityOptions,
  findings: FindingList,
): Table | null {
  const candidates = sheets.flatMap((sheet) => {
    const header = findHeaderRow(sheet.rows, ACTIVITY_HEADERS);
    return header ? [{ sheet, header }] : [];
  });
  if (candidates.length > 1)
    return reportSeveralTables(
      candidates.map(({ sheet }) => sheet),
      findings,
    );
  const [chosen] = candidates;
  if (!chosen) return reportNoHeader(undefined, ['SOURCE', 'PERIOD', ...AMOUNTS], findings);
  const { names } = chosen.header;
  const required = [
    ...(options.ownSource === null ? ['SOURCE'] : []),
    ...(names.has('MONTH') && !names.has('PERIOD') ? [] : ['PERIOD']),
    ...(names.has('ADMISSIONS') ? [] : ['PATIENT_DAYS']),
  ];
  const shape = {
    names: ACTIVITY_HEADERS,
    required,
    weighty: ['SOURCE', ...AMOUNTS],
    amounts: AMOUNTS,
  };
  return openTable(chosen.sheet, chosen.header.index, shape, findings);
}

function readSource(line: LineReader, { ownSource, findSource }: ActivityOptions): string | null {
  const value = line.text('SOURCE');
  if (value === null)
    return ownSource ?? line.report('value_missing', 'SOURCE', { column: 'SOURCE' });
  const source = findSource(value);
  // One answer for every other name, so that it tells nothing of the country's sources.
  if (ownSource !== null && source !== ownSource) {
    return line.report('value_invalid', 'SOURCE', { value, source: ownSource }, 'other_hospital');
  }
  return source ?? line.report('value_invalid', 'SOURCE', { value }, 'no_source');
}

function readAmount(line: LineReader, column: string): number | null {
  const value = line.nonNegative(column);
  if (value === null || value <= LARGEST_AMOUNT) return value;
  return line.report('number_invalid', column, { value }, 'activity');
}

/** Reads hospitals' patient-days and admissions. A line with neither says nothing. */
export function readActivityTable(
  sheets: readonly Sheet[],
  options: ActivityOptions,
): { lines: ActivityLine[]; findings: Finding[] } {
  const findings = new FindingList();
  const lines: ActivityLine[] = [];
  const table = findTable(sheets, options, findings);
  if (!table) return { lines, findings: findings.items };

  const mark = detectDecimalMark([{ table, measures: [], counts: positionsOf(table, AMOUNTS) }]);
  const line = new LineReader(table, findings, mark);
  const column = table.columns.has('PERIOD') ? 'PERIOD' : 'MONTH';
  const periods = createPeriodReader(line, options, {
    column,
    position: table.columns.get(column),
    isRequired: true,
    hasYear: table.columns.has('YEAR'),
    onMissingYear: () => line.report('value_missing', column, { column: 'YEAR' }),
  });
  const earlier = new Map<string, ActivityLine[]>();
  line.forEachLine(() => {
    if (!AMOUNTS.some((name) => line.isFilled(name))) return;
    line.checkCountry(options.country);
    const source = readSource(line, options);
    const period = periods.read();
    if (period?.week)
      line.report('period_invalid', column, { value: line.peek(column) }, 'activity');
    const patientDays = readAmount(line, 'PATIENT_DAYS');
    const admissions = readAmount(line, 'ADMISSIONS');
    if (!line.isSound || source === null || period === null) return;

    const { year, months } = period;
    const row = line.rowNumber;
    const ofYear = getOrCreate(earlier, `${year} ${source}`, () => []);
    const firstRow = ofYear.find((one) => one.months & months)?.place.row;
    if (firstRow) {
      line.report('key_repeated', column, {
        key: `${source} ${periodText(year, months)}`,
        firstRow,
        row,
      });
      return;
    }
    const place = { sheet: table.sheet.name, row, column };
    const read = { source, year, months, patientDays, admissions, place };
    ofYear.push(read);
    lines.push(read);
  });

  if (findings.errorCount === 0 && lines.length === 0) {
    findings.add('no_data', { sheet: table.sheet.name }, {}, 'table');
  }
  return { lines, findings: findings.items };
}
