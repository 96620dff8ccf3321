import { AM_CLASSES, ATC_CLASSES, atcClassOf, LEVELS, SECTORS } from '../codes/codes';
import type { AtcClass, Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { Months } from '../rows/months';
import type { Placement, SaleRow } from '../rows/row';
import type { YearBasis } from '../sources/basis';
import { createFocusedTerms, type Focus, type FocusedTermsOf } from '../sources/focus';
import type { Sold } from '../sources/terms';

/** One source's sales of a class in a stratum and province. They all have the same terms. */
export interface Report extends Sold {
  atcClass: AtcClass | null;
  kind: SaleRow['kind'];
  /** The months, quarters or year by which its lines are given. */
  periods: Set<Months>;
}

export interface ReportedYear {
  basis: YearBasis;
  termsOf: FocusedTermsOf;
  /** Of all sources, counted or not. */
  reports: readonly Report[];
  /** The months in which a report can be compared. */
  monthsOf(report: Report): Months;
}

export interface ReportList {
  /** Notes a record, and gives the same object for all records of one report. */
  note(
    place: Placement & Pick<Report, 'kind'>,
    level: Level,
    substance: Pick<Report, 'atc5' | 'amClass'>,
  ): Report;
  /** Once all of the year's records are noted. */
  under(basis: YearBasis, focus?: Focus): ReportedYear;
}

/** A year without deliveries is divided by 365 days, though its lines may show that it lacks some. */
function monthsWithLines(reports: readonly Report[]): (report: Report) => Months {
  const keyOf = ({ source, sector, level }: Report): string => `${sector}|${level}|${source}`;
  const months = new Map<string, Months>();
  for (const report of reports) {
    const key = keyOf(report);
    for (const period of report.periods) months.set(key, (months.get(key) ?? 0) | period);
  }
  return (report) => months.get(keyOf(report)) ?? 0;
}

export function createReportList(): ReportList {
  const reports: Report[] = [];
  const bySource = new Map<string, Map<number, Report>>();
  const classIndexes = new Map<string, number>();
  const classIndexOf = (atc5: string): number =>
    classIndexes.get(atc5) ??
    getOrCreate(classIndexes, atc5, () => ATC_CLASSES.findIndex((one) => atc5.startsWith(one)) + 1);

  return {
    note({ source, year, months, sector, provinceId, kind }, level, { atc5, amClass }): Report {
      // A number, since this runs for every record and building a text is slow.
      let key = provinceId === null ? 0 : provinceId + 1;
      key = key * SECTORS.length + SECTORS.indexOf(sector);
      key = key * LEVELS.length + LEVELS.indexOf(level);
      key = key * AM_CLASSES.length + AM_CLASSES.indexOf(amClass);
      key = key * (ATC_CLASSES.length + 1) + classIndexOf(atc5);
      key = key * 2 + (kind === 'product' ? 0 : 1);

      let report = bySource.get(source)?.get(key);
      if (!report) {
        const classes = { atc5, amClass, atcClass: atcClassOf(atc5) };
        report = { source, year, sector, level, provinceId, kind, ...classes, periods: new Set() };
        getOrCreate(bySource, source, () => new Map<number, Report>()).set(key, report);
        reports.push(report);
      }
      report.periods.add(months);
      return report;
    },
    under(basis, focus): ReportedYear {
      const termsOf = createFocusedTerms(basis, reports, focus);
      const monthsOf =
        basis.deliveries.length > 0
          ? (report: Report): Months => termsOf(report).reportedMonths
          : monthsWithLines(reports);
      return { basis, termsOf, reports, monthsOf };
    },
  };
}
