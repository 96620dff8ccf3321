import { peopleOf, type Apart, type Comparable } from '../../explanation/commonGround';
import type { Report, ReportedYear } from '../../explanation/reports';
import { didOf } from '../../figures/totals';
import { WHOLE_YEAR, type Months } from '../../rows/months';

/** What one DDD of a report that counts is worth. */
export interface Weights {
  /** In the year's own DID. Null without a denominator. */
  did: number | null;
  isPartYear: boolean;
  /** The months in which it is set against the other year. */
  sharedMonths: Months;
  /** In DID over the days and shares that both years are put over. */
  comparedDid: number | null;
  /** The other year lacks its source. */
  isOfLoneSource: boolean;
}

export function weightsOf(report: Report, year: ReportedYear, ground: Apart | Comparable): Weights {
  const terms = year.termsOf(report);
  const { months, reach } = ground.cause === null ? ground : { months: 0, reach: 1 };
  const population = (peopleOf(terms) ?? 0) * reach;
  return {
    did: didOf(1, terms),
    isPartYear: year.monthsOf(report) !== WHOLE_YEAR,
    sharedMonths: months,
    comparedDid: months ? didOf(1, { population, reportedMonths: months }) : null,
    isOfLoneSource: ground.cause === 'source',
  };
}
