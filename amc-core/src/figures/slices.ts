import { isGroupCode } from '../codes/atc';
import { AWARE_GROUPS, type AwareGroup } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import { antibacterialLines, countedLines } from './scope';
import type { CoveredLine, SummaryLine } from './summaryLine';
import { ratioOf, scaleOf, totalOf } from './totals';

export interface Slice<Code extends string = string> {
  code: Code;
  ddd: number;
  did: number | null;
  /** Null where the lines add up to 0. */
  share: number | null;
}

const MOST_UNKNOWN_AWARE = 0.05 + 1e-12;

/** Largest first. Left-out lines join no slice. */
export function slicesOf<Line extends CoveredLine>(
  lines: readonly Line[],
  codeOf: (line: Line) => string,
): Slice[] {
  const counted = countedLines(lines);
  const weigh = scaleOf(counted);
  const whole = weigh(counted);
  return Array.from(groupBy(counted, codeOf), ([code, group]) => ({
    code,
    group,
    weight: weigh(group),
  }))
    .sort((a, b) => b.weight - a.weight || byCode(a, b))
    .map(({ code, group, weight }) => {
      const { ddd, did } = totalOf(group);
      return { code, ddd, did, share: ratioOf(weight, whole) };
    });
}

/** A group's code counts in the whole, and is no substance. */
export function substanceSlices(lines: readonly CoveredLine[]): Slice[] {
  return slicesOf(lines, ({ atc5 }) => atc5).filter(({ code }) => !isGroupCode(code));
}

export function awareGroupOf({ aware }: Pick<SummaryLine, 'aware'>): AwareGroup | null {
  return aware === 'Unknown' ? 'Unclassified' : aware;
}

/** Up to 5%, antibacterials of an unknown group count as Unclassified. Past that, no share can be given. */
export function isAwareUnknown(lines: readonly CoveredLine[]): boolean {
  if (!lines.some(({ aware }) => aware === 'Unknown')) return false;
  const antibacterials = antibacterialLines(lines);
  const weigh = scaleOf(antibacterials);
  const unknown = antibacterials.filter(({ aware }) => aware === 'Unknown');
  return (ratioOf(weigh(unknown), weigh(antibacterials)) ?? 0) > MOST_UNKNOWN_AWARE;
}

/** All four groups in their fixed order, or none where there are no antibacterials. */
export function awareSlices(lines: readonly CoveredLine[]): Slice<AwareGroup>[] {
  const antibacterials = antibacterialLines(lines);
  if (antibacterials.length === 0) return [];
  const total = totalOf(antibacterials);
  const slices = slicesOf(antibacterials, (line) => awareGroupOf(line) ?? 'Unclassified');
  const unsold = { ddd: 0, did: total.did === null ? null : 0, share: ratioOf(0, total.ddd) };
  const isUnknown = isAwareUnknown(antibacterials);
  return AWARE_GROUPS.map((code) => ({
    ...(slices.find((slice) => slice.code === code) ?? unsold),
    ...(isUnknown && { share: null }),
    code,
  }));
}

export function byCode(a: Pick<Slice, 'code'>, b: Pick<Slice, 'code'>): number {
  return Number(a.code > b.code) - Number(a.code < b.code);
}
