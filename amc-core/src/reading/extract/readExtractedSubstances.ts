import { atcClassOf } from '../../codes/codes';
import { groupBy } from '../../collections/groupBy';
import { findPopulation } from '../../population/denominators';
import type { Population } from '../../population/population';
import { daysIn, listMonths, WHOLE_YEAR, type Months } from '../../rows/months';
import type { SubstanceRow } from '../../rows/row';
import { narrowingOf, stratumOf } from '../../sources/basis';
import type { LineReader } from '../cells/LineReader';
import { createDddTable } from '../consumption/dddTable';
import { createOwnPeriodReader, passOtherYear, type RowContext } from '../consumption/rowContext';
import type { FindingList } from '../FindingList';
import { isAlike } from './statedNumbers';

/** The DDD of the sources that have reported the same months. */
export interface MonthsPart {
  months: Months;
  ddd: number;
}

/** Such as `1 2 3: 900; 1 2: 40.5`. */
export function monthsPartsText(parts: readonly MonthsPart[]): string {
  return parts.map(({ months, ddd }) => `${listMonths(months).join(' ')}: ${ddd}`).join('; ');
}

/** 0 unless the text is a list of months. */
function parseMonths(text: string): Months {
  const words = text.trim().split(/\s+/);
  if (!words.every((word) => /^(?:[1-9]|1[0-2])$/.test(word))) return 0;
  return words.reduce((all, word) => all | (1 << (Number(word) - 1)), 0);
}

function readParts(line: LineReader, whole: MonthsPart): MonthsPart[] {
  const column = line.isFilled('DDD_BY_MONTHS') ? 'DDD_BY_MONTHS' : 'MONTHS_REPORTED';
  const value = line.text(column);
  if (value === null) return [whole];
  const parts = value.split(';').map((part) => {
    const [months = '', ddd = whole.ddd] = part.split(':');
    return { months: parseMonths(months), ddd: Number(ddd) };
  });
  const sum = parts.reduce((total, { ddd }) => total + ddd, 0);
  if (parts.every(({ months }) => months !== 0) && isAlike(sum, whole.ddd)) return parts;
  line.report('value_invalid', column, { value }, 'extract_months');
  return [];
}

/** Days count by source, so a stratum needs a source for each set of months. The widest stays unnamed. */
function nameSources(rows: readonly SubstanceRow[]): void {
  const levelOf = ({ reportedDdd: { T, C } }: SubstanceRow): string =>
    T !== null ? 'T' : C !== null ? 'C' : 'H';
  for (const own of groupBy(rows, (row) => `${row.year}|${row.sector}|${levelOf(row)}`).values()) {
    const [widest] = [...new Set(own.map(({ months }) => months))].sort(
      (a, b) => daysIn(b) - daysIn(a) || a - b,
    );
    for (const row of own.filter(({ months }) => months !== widest)) {
      const months = listMonths(row.months).map((month) => String(month).padStart(2, '0'));
      row.source ||= `Extract ${months.join(' ')}`;
    }
  }
}

/** The national population, and one for each class and stratum that covers other people. */
function fewestPopulations(stated: readonly Population[]): Population[] {
  const narrowness = ({ sector, level, atcClass }: Population): number =>
    (sector ? 4 : 0) + (atcClass ? 2 : 0) + (level ? 1 : 0);
  const distinct = new Map(
    stated.map((one) => [[one.year, one.sector, one.level, one.atcClass].join(), one]),
  );
  const kept: Population[] = [];
  for (const one of [...distinct.values()].sort((a, b) => narrowness(a) - narrowness(b))) {
    const found = findPopulation(kept, { ...one, ...stratumOf(one) });
    if (!isAlike(found?.population ?? null, one.population)) kept.push(one);
  }
  return kept;
}

/** A line is a row for each set of months behind it. Its population is that of the people covered. */
export function readExtractedSubstances(
  context: RowContext,
  findings: FindingList,
): { rows: SubstanceRow[]; populations: Population[] } {
  const { line } = context;
  const periods = createOwnPeriodReader(context);
  const table = createDddTable(context, findings, 'ATC5');
  const covered: Population[] = [];
  const national: Population[] = [];
  const uncovered = new Set<number>();

  line.forEachLine(() => {
    const period = periods.read();
    if (periods.isUnwanted(period)) return passOtherYear(context);
    const described = table.describeLine();
    if (described === 'out_of_scope') return;
    line.require(['DDD']);
    const [ddd, packages] = [line.number('DDD') ?? 0, line.number('PACKAGES')];
    const parts = readParts(line, { months: period?.months ?? WHOLE_YEAR, ddd });
    const [people, allPeople] = [line.positive('POPULATION'), line.positive('NATIONAL_POPULATION')];
    if (!described || !period || !line.isSound) return;
    for (const { months, ddd: own } of parts) {
      // Only the packages' sum is known, so they are shared out as the DDD are.
      const share = ddd === 0 ? 1 / parts.length : own / ddd;
      table.add(described, {
        period: { ...period, months },
        lineMark: null,
        ddd: own,
        packages: packages && packages * share,
      });
    }
    const place = { year: period.year, provinceId: null };
    const atcClass = atcClassOf(described.atc5);
    if (people) covered.push({ ...place, ...narrowingOf(described), atcClass, population: people });
    else uncovered.add(period.year);
    if (allPeople)
      national.push({ ...place, ...narrowingOf({}), atcClass: null, population: allPeople });
  });
  const rows = table.finish({ hasSubtotals: false });
  if (line.table.columns.has('MONTHS_REPORTED')) nameSources(rows);
  // A line without a DID must not get one from the whole country's people.
  const whole = national.filter(({ year }) => !uncovered.has(year));
  return { rows, populations: fewestPopulations([...covered, ...whole]) };
}
