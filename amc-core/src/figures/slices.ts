import { AWARE_GROUPS, type AwareGroup } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import { antibacterialLines, countedLines } from './scope';
import type { CoveredLine } from './summaryLine';
import { ratioOf, sumDdd, totalOf } from './totals';

export interface Slice<Code extends string = string> {
  code: Code;
  ddd: number;
  did: number | null;
  /** A part of the lines' DDD. Null where those add up to 0. */
  share: number | null;
}

/** Largest first. Left-out lines join no slice. */
export function slicesOf<Line extends CoveredLine>(
  lines: readonly Line[],
  codeOf: (line: Line) => string,
): Slice[] {
  const counted = countedLines(lines);
  const allDdd = sumDdd(counted);
  return Array.from(groupBy(counted, codeOf), ([code, group]) => {
    const { ddd, did } = totalOf(group);
    return { code, ddd, did, share: ratioOf(ddd, allDdd) };
  }).sort(byDddThenCode);
}

/** All four groups in their fixed order, or none where there are no antibacterials. */
export function awareSlices(lines: readonly CoveredLine[]): Slice<AwareGroup>[] {
  const antibacterials = antibacterialLines(lines);
  if (antibacterials.length === 0) return [];
  const total = totalOf(antibacterials);
  const slices = slicesOf(antibacterials, (line) => line.aware ?? 'Unclassified');
  const unsold = { ddd: 0, did: total.did === null ? null : 0, share: ratioOf(0, total.ddd) };
  return AWARE_GROUPS.map((code) => ({
    ...(slices.find((slice) => slice.code === code) ?? unsold),
    code,
  }));
}

type Ranked = Pick<Slice, 'code' | 'ddd'>;

export function byDddThenCode(a: Ranked, b: Ranked): number {
  return b.ddd - a.ddd || byCode(a, b);
}

export function byCode(a: Pick<Slice, 'code'>, b: Pick<Slice, 'code'>): number {
  return Number(a.code > b.code) - Number(a.code < b.code);
}
