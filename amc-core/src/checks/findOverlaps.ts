import { atcPrefix } from '../codes/atc';
import { atcClassOf, NO_ATC_CODE } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { FindingParams } from '../findings/finding';
import type { RowFindings } from '../findings/rowFindings';
import type { SaleRow } from '../rows/row';
import type { Source } from '../sources/source';
import { placementKey } from './sameProduct';
import { levelColumnOf, strataOverlap, type Stratum } from './strata';

/** One way in which a source reports a year's sales of an ATC class. */
export interface Reporting extends Stratum, Pick<SaleRow, 'source' | 'year' | 'atc5' | 'kind'> {
  /** The first row that reports in this way. Absent for stored data. */
  rowNumber?: number | null;
}

interface Overlap {
  own: Reporting;
  other: Reporting;
  cause: 'strata' | 'kinds';
}

function classOf(atc5: string): string {
  return atcClassOf(atc5) ?? atcPrefix(atc5, 2);
}

/** Takes ways of reporting one by one, and gives the overlap that each brings, if it is the first to. */
function createOverlapFinder(sources: readonly Source[]): (own: Reporting) => Overlap | null {
  const withKind = new Set(sources.filter(({ kind }) => kind).map(({ name }) => name));
  // Sources of one tier sell different packs, and of two tiers only one counts.
  const areApart = (a: Reporting, b: Reporting): boolean =>
    a.source !== b.source && withKind.has(a.source) && withKind.has(b.source);
  const classes = new Map<string, Map<string, Reporting>>();

  return (own) => {
    if (own.atc5 === NO_ATC_CODE) return null;
    const ways = getOrCreate(
      classes,
      `${own.year}|${classOf(own.atc5)}`,
      () => new Map<string, Reporting>(),
    );
    const key = `${own.sector}|${own.level}|${own.kind}|${own.source}`;
    if (ways.has(key)) return null;
    ways.set(key, own);
    for (const other of ways.values()) {
      if (!strataOverlap(own, other) || areApart(own, other)) continue;
      if (own.sector !== other.sector || own.level !== other.level)
        return { own, other, cause: 'strata' };
      if (own.kind !== other.kind) return { own, other, cause: 'kinds' };
    }
    return null;
  };
}

function paramsOf({ own, other }: Overlap): FindingParams {
  const { year, sector, level } = own;
  return {
    year,
    atcClass: classOf(own.atc5),
    sector,
    level,
    otherSector: other.sector,
    otherLevel: other.level,
  };
}

/** The first total that stands beside its own parts, among a year's stored lines. */
export function findStoredOverlap(
  lines: readonly Reporting[],
  sources: readonly Source[],
): FindingParams | null {
  const find = createOverlapFinder(sources);
  for (const line of lines) {
    const overlap = find(line);
    if (overlap) return paramsOf(overlap);
  }
  return null;
}

/** A total beside its parts, or packages beside DDD. Each is reported at the first row that brings it. */
export function reportOverlaps(
  rows: readonly SaleRow[],
  stored: readonly Reporting[],
  sources: readonly Source[],
  report: RowFindings,
): void {
  const find = createOverlapFinder(sources);
  for (const line of stored) find(line);
  const last = new Map<number, Map<string, SaleRow>>();

  for (const row of rows) {
    const { source, year, sector, atc5, kind, rowNumber, levels } = row;
    if (levels.length > 1 && levels.includes('T')) {
      report.add(row, 'strata_overlap', levelColumnOf(kind, 'T'), { year }, 'total');
      continue;
    }
    // Most rows repeat the placement, code and levels of an earlier one, and bring nothing new.
    const byCode = getOrCreate(last, placementKey(row), () => new Map<string, SaleRow>());
    const earlier = byCode.get(atc5);
    if (earlier?.levels === levels && earlier.source === source) continue;
    byCode.set(atc5, row);

    for (const level of levels) {
      const overlap = find({ source, year, sector, level, atc5, kind, rowNumber });
      if (!overlap) continue;
      const { other, cause } = overlap;
      const column =
        sector === other.sector && level !== other.level ? levelColumnOf(kind, level) : 'SECTOR';
      const params = paramsOf(overlap);
      if (other.source !== source) {
        report.add(row, 'strata_overlap', column, params, 'sources');
      } else if (other.rowNumber === undefined) {
        report.add(row, 'strata_overlap', column, params, `stored_${cause}`);
      } else {
        report.add(
          row,
          'strata_overlap',
          column,
          { ...params, otherRow: other.rowNumber ?? '?' },
          `file_${cause}`,
        );
      }
    }
  }
}
