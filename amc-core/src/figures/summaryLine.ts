import type { AmClass, Level, Sector } from '../codes/codes';
import type { LeftOutCode } from '../findings/finding';
import type { Months } from '../rows/months';
import type { RowResult } from '../rows/result';

/** The records of one country and year that agree on everything that a chart can tell apart. */
export interface SummaryLine {
  year: number;
  sector: Sector;
  level: Level;
  provinceId: number | null;
  kind: 'product' | 'substance';
  atc5: string;
  route: string;
  amClass: AmClass;
  aware: RowResult['aware'];
  /** Set on records without a DDD, whose `ddd` is 0 and which join no figure. */
  leftOut: LeftOutCode | null;
  ddd: number;
  packages: number;
  records: number;
  /** Each row counts once, on the line of its first level. */
  rows: number;
}

/** A summary line of one source and period, whether or not that source counts. */
export interface PeriodLine extends SummaryLine {
  source: string;
  months: Months;
  /** In the files' own units. Returns count by their size. */
  quantity: number;
  exampleRecords: number;
}

/** What DDD are divided by. */
export interface Denominator {
  /** The people whom the sales cover, both shares included. Null where it is not known. */
  population: number | null;
  /** The months that the source has reported, whose days count. */
  reportedMonths: Months;
  marketCoverage: number;
  provinceShare: number;
}

/** A line that joins a year's figures. */
export interface CoveredLine extends SummaryLine, Denominator {
  /** Its year was locked with shares that go by DDD, and keeps them. */
  isSharedByDdd?: boolean;
}
