import { atcPrefix } from '../codes/atc';
import { atcClassOf, NO_ATC_CODE, type Level, type Sector } from '../codes/codes';
import type { RowFindings } from '../findings/rowFindings';
import type { SourceRow } from '../rows/row';

export interface Stratum {
  sector: Sector;
  level: Level;
}

/** Whether two strata cover some of the same sales. Equal strata do. */
export function strataOverlap(a: Stratum, b: Stratum): boolean {
  const sectorsMeet = a.sector === b.sector || a.sector === 'GLO' || b.sector === 'GLO';
  const levelsMeet = a.level === b.level || a.level === 'T' || b.level === 'T';
  return sectorsMeet && levelsMeet;
}

/** One way in which a year's sales of an ATC class are reported. */
export interface Coverage extends Stratum {
  kind: SourceRow['kind'];
  hasProvince: boolean;
  /** The first row that reports in this way; null for stored data and typed entries. */
  rowNumber: number | null;
}

type Placed = Pick<SourceRow, 'sector' | 'kind' | 'provinceId'> & { rowNumber?: number | null };

export function coverageOf(source: Placed, level: Level): Coverage {
  const { sector, kind, provinceId, rowNumber = null } = source;
  return { sector, level, kind, hasProvince: provinceId !== null, rowNumber };
}

/** Adds a coverage that the list lacks, and says whether it did. A list has at most 36. */
export function addCoverage(coverages: Coverage[], coverage: Coverage): boolean {
  const isKnown = coverages.some(
    (other) => strataOverlap(coverage, other) && clashOf(coverage, other) === null,
  );
  if (!isKnown) coverages.push(coverage);
  return !isKnown;
}

/** The year and class within which strata must not overlap. The placeholder code is in none. */
export function coverageGroupOf({ year, atc5 }: { year: number; atc5: string }): string | null {
  return atc5 === NO_ATC_CODE ? null : `${year}|${classOf(atc5)}`;
}

/** Reports the first of `others` with which the row's coverage would count sales twice. */
export function reportClash(
  row: SourceRow,
  coverage: Coverage,
  others: readonly Coverage[],
  origin: 'file' | 'stored',
  report: RowFindings,
): void {
  for (const other of others) {
    const clash = clashOf(coverage, other);
    if (clash === null) continue;
    const params = {
      year: row.year,
      atcClass: classOf(row.atc5),
      sector: coverage.sector,
      level: coverage.level,
      otherSector: other.sector,
      otherLevel: other.level,
      ...(origin === 'file' && { otherRow: other.rowNumber ?? '?' }),
    };
    report.add(
      row,
      'strata_overlap',
      columnOf(clash, coverage, other),
      params,
      `${origin}_${clash}`,
    );
    return;
  }
}

type Clash = 'strata' | 'kinds' | 'provinces';

function clashOf(a: Coverage, b: Coverage): Clash | null {
  if (!strataOverlap(a, b)) return null;
  if (a.sector !== b.sector || a.level !== b.level) return 'strata';
  if (a.kind !== b.kind) return 'kinds';
  return a.hasProvince === b.hasProvince ? null : 'provinces';
}

const PACKAGES_COLUMN = { T: 'TOTAL_PACKAGES', C: 'COMMUNITY_PACKAGES', H: 'HOSPITAL_PACKAGES' };

export function levelColumnOf(kind: SourceRow['kind'], level: Level): string {
  return kind === 'product' ? PACKAGES_COLUMN[level] : 'LEVEL';
}

function columnOf(clash: Clash, own: Coverage, other: Coverage): string {
  if (clash === 'provinces') return 'PROVINCE';
  const isLevelClash = own.sector === other.sector && own.level !== other.level;
  return isLevelClash ? levelColumnOf(own.kind, own.level) : 'SECTOR';
}

function classOf(atc5: string): string {
  return atcClassOf(atc5) ?? atcPrefix(atc5, 2);
}
