import { NO_ROWS } from '../../blocks';
import { getOrCreate } from '../../collections/getOrCreate';
import { noteBlocks } from '../../explanation/blockReports';
import type { Side } from '../../explanation/bothYears';
import { findCommonGround, type Ground } from '../../explanation/commonGround';
import { createReportList, type Report, type ReportedYear } from '../../explanation/reports';
import type { YearFacts } from '../suspicion';
import { compareYears, type History } from './compareYears';
import type { YearSales } from './item';
import { tallyYear, type Records } from './tallyYear';
import { weightsOf } from './weights';

interface Tallied {
  records: Records;
  reported: ReportedYear;
  counted: Report[];
  /** By the weights that the other year gives its reports. */
  sales: Map<string, YearSales>;
}

// In a file of many years, each is summed as the current year and again as the year before.
const tallied = new WeakMap<YearFacts, Tallied>();

export function tallyYears(
  current: YearFacts,
  previous: YearFacts | null,
): { sales: YearSales; history: History | null } {
  const to = talliedOf(current).reported;
  if (!previous || talliedOf(previous).counted.length === 0) {
    return { sales: salesOf(current, 'to', findCommonGround({ from: to, to })), history: null };
  }
  const ground = findCommonGround({ from: talliedOf(previous).reported, to });
  const sales = salesOf(current, 'to', ground);
  return { sales, history: compareYears(sales, salesOf(previous, 'from', ground)) };
}

function talliedOf(facts: YearFacts): Tallied {
  let known = tallied.get(facts);
  if (!known) {
    const list = createReportList();
    const records: Records = { ofBlocks: noteBlocks(list, facts.stored ?? NO_ROWS), ofRows: [] };
    for (const { row, result } of facts.rows) {
      for (const level of row.levels) records.ofRows.push(list.note(row, level, result));
    }
    const reported = list.under(facts.basis);
    const counted = reported.reports.filter((one) => reported.termsOf(one).counting === 'counted');
    known = { records, reported, counted, sales: new Map() };
    tallied.set(facts, known);
  }
  return known;
}

function salesOf(facts: YearFacts, side: Side, groundOf: Ground): YearSales {
  const { records, reported, counted, sales } = talliedOf(facts);
  const weights = new Map(
    counted.map((report) => [report, weightsOf(report, reported, groundOf(report, side))]),
  );
  return getOrCreate(sales, JSON.stringify([...weights.values()]), () =>
    tallyYear(facts, records, weights),
  );
}
