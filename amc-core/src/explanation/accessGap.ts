import { ACCESS_TARGETS, ROUNDING_TOLERANCE } from '../figures/indicators';
import { antibacterialLines } from '../figures/scope';
import { slicesOf, type Slice } from '../figures/slices';
import type { CoveredLine } from '../figures/summaryLine';
import { sumDdd } from '../figures/totals';

export interface AccessGap {
  target: number;
  share: number;
  isMet: boolean;
  /** DDD that would have to move to Access from the other groups, with the total unchanged. */
  dddToMove: number;
  /** DDD that could leave Access for the other groups before the target is missed. */
  dddToSpare: number;
  ddd: Record<'total' | 'access' | 'watch' | 'unclassified', number>;
  /** Largest first, each with its share of Watch. */
  watch: Slice[];
}

/** The distance from the UN's target. Null where the antibacterials add up to no use. */
export function accessGapOf(lines: readonly CoveredLine[]): AccessGap | null {
  const antibacterials = antibacterialLines(lines);
  const linesOf = (group: CoveredLine['aware']): CoveredLine[] =>
    antibacterials.filter(({ aware }) => aware === group);
  const total = sumDdd(antibacterials);
  if (total <= 0) return null;

  const target = ACCESS_TARGETS.un;
  const access = sumDdd(linesOf('Access'));
  const watch = linesOf('Watch');
  const gap = target * total - access;
  const isMet = gap <= total * ROUNDING_TOLERANCE;
  return {
    target,
    share: access / total,
    isMet,
    dddToMove: isMet ? 0 : gap,
    dddToSpare: Math.max(0, -gap),
    ddd: { total, access, watch: sumDdd(watch), unclassified: sumDdd(linesOf('Unclassified')) },
    watch: slicesOf(watch, ({ atc5 }) => atc5),
  };
}
