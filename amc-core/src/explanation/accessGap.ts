import type { AwareGroup } from '../codes/codes';
import { ACCESS_TARGETS, ROUNDING_TOLERANCE } from '../figures/indicators';
import { antibacterialLines } from '../figures/scope';
import { awareGroupOf, isAwareUnknown, substanceSlices, type Slice } from '../figures/slices';
import type { CoveredLine } from '../figures/summaryLine';
import { scaleOf, sumDdd } from '../figures/totals';

export interface AccessGap {
  target: number;
  share: number;
  isMet: boolean;
  /** The lines have different denominators, so a DDD weighs more in some than in others. */
  isByDid: boolean;
  /** DDD that would have to move to Access from the other groups, with the total unchanged. */
  dddToMove: number;
  /** DDD that could leave Access for the other groups before the target is missed. */
  dddToSpare: number;
  ddd: Record<'total' | 'access' | 'watch' | 'unclassified', number>;
  /** Largest first, each with its share of Watch. */
  watch: Slice[];
}

/** The distance from the UN's target. Null where there is no use, or no known Access share. */
export function accessGapOf(lines: readonly CoveredLine[]): AccessGap | null {
  const antibacterials = antibacterialLines(lines);
  const weigh = scaleOf(antibacterials);
  const total = weigh(antibacterials);
  if (total <= 0 || isAwareUnknown(antibacterials)) return null;

  const linesOf = (group: AwareGroup): CoveredLine[] =>
    antibacterials.filter((line) => awareGroupOf(line) === group);
  const [access, watch] = [linesOf('Access'), linesOf('Watch')];
  const others = antibacterials.filter(({ aware }) => aware !== 'Access');
  const target = ACCESS_TARGETS.un;
  const gap = target * total - weigh(access);
  const isMet = gap <= total * ROUNDING_TOLERANCE;
  // The same part of every line moves, each within its own stratum.
  const dddIn = (from: CoveredLine[]): number => Math.abs(gap) * (sumDdd(from) / weigh(from));
  return {
    target,
    share: weigh(access) / total,
    isMet,
    isByDid: weigh !== sumDdd,
    dddToMove: isMet ? 0 : dddIn(others),
    dddToSpare: gap < 0 ? dddIn(access) : 0,
    ddd: {
      total: sumDdd(antibacterials),
      access: sumDdd(access),
      watch: sumDdd(watch),
      unclassified: sumDdd(linesOf('Unclassified')),
    },
    watch: substanceSlices(watch),
  };
}
