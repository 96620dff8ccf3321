import type { AmClass, AwareGroup, Level, Sector } from '../codes/codes';
import type { LeftOutCode } from '../findings/finding';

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
  aware: AwareGroup | null;
  /** Set on records without a DDD, whose `ddd` is 0 and which join no figure. */
  leftOut: LeftOutCode | null;
  ddd: number;
  packages: number;
  records: number;
  /** Each row counts once, on the line of its first level. */
  rows: number;
}

/** A summary line with the population that it covers, or null where none is known. */
export interface CoveredLine extends SummaryLine {
  population: number | null;
}
