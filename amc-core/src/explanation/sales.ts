import type { PackedRows } from '../blocks';
import type { Denominator, SummaryLine } from '../figures/summaryLine';
import type { Reference } from '../reference/reference';
import type { Months } from '../rows/months';
import type { ProductRow } from '../rows/row';
import type { YearBasis } from '../sources/basis';
import type { Focus } from '../sources/focus';
import type { Report, ReportedYear } from './reports';

/**
 * The records of one product or substance that are compared alike with the other year. `report` and
 * `months` are those of one of them.
 */
export interface Sale {
  report: Report;
  terms: Denominator;
  months: Months;
  /** Under the edition in which the years are compared. */
  atc5: string;
  /** One object for all sales of one id by one source. Null for substance rows. */
  product: ProductRow | null;
  /** What the year's own figure counts. */
  ddd: number;
  /** What the figure would count under the edition in which the years are compared. */
  restatedDdd: number;
}

export interface YearSales extends ReportedYear {
  /** Those that join the figure under either edition. */
  sales: Sale[];
}

export interface YearToExplain {
  /** Of all sources. */
  rows: PackedRows;
  basis: YearBasis;
  focus?: Focus;
  /** Whether a line belongs to the figure, in any province. One that does not still shows what was reported. */
  isAsked: (line: SummaryLine) => boolean;
  /** The other year's edition, if it is not this year's. */
  restateUnder?: Reference;
}
