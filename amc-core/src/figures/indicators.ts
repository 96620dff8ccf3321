import { groupBy } from '../collections/groupBy';
import { antibacterialLines } from './scope';
import { byDddThenCode } from './slices';
import type { SummaryLine } from './summaryLine';
import { ratioOf, sumDdd } from './totals';

/** All are for antibacterials and go by DDD. A ratio over 0 is null. */
export interface Indicators {
  accessShare: number | null;
  accessToWatch: number | null;
  oralShare: number | null;
  parenteralShare: number | null;
  /** The most used ATC5 codes that make up 75% of a route, largest first. */
  du75: Record<'O' | 'P', string[]>;
  du90: Record<'O' | 'P', string[]>;
  /** ESAC-Net's ratio, in the community only. */
  broadToNarrow: number | null;
}

/** The least Access shares: WHO's target for 2023, and the UN's for 2030. */
export const ACCESS_TARGETS = { who: 0.6, un: 0.7 } as const;

const NARROW_SPECTRUM = ['J01CA', 'J01CE', 'J01CF', 'J01DB', 'J01FA01'];
const BROAD_SPECTRUM = ['J01CR', 'J01DC', 'J01DD', 'J01FA', 'J01MA'];

// A share that reaches a threshold exactly on paper must not miss it by a rounding error.
export const ROUNDING_TOLERANCE = 1e-12;

export function accessShare(lines: readonly SummaryLine[]): number | null {
  const antibacterials = antibacterialLines(lines);
  const access = antibacterials.filter((line) => line.aware === 'Access');
  return dddRatio(access, antibacterials);
}

export function indicatorsOf(lines: readonly SummaryLine[]): Indicators {
  const antibacterials = antibacterialLines(lines);
  const access = antibacterials.filter((line) => line.aware === 'Access');
  const watch = antibacterials.filter((line) => line.aware === 'Watch');
  const oral = antibacterials.filter((line) => line.route === 'O');
  const parenteral = antibacterials.filter((line) => line.route === 'P');
  const community = antibacterials.filter((line) => line.level === 'C');
  return {
    accessShare: accessShare(antibacterials),
    accessToWatch: dddRatio(access, watch),
    oralShare: dddRatio(oral, antibacterials),
    parenteralShare: dddRatio(parenteral, antibacterials),
    du75: { O: mostUsed(oral, 0.75), P: mostUsed(parenteral, 0.75) },
    du90: { O: mostUsed(oral, 0.9), P: mostUsed(parenteral, 0.9) },
    broadToNarrow: dddRatio(community.filter(isBroad), community.filter(isNarrow)),
  };
}

function dddRatio(part: readonly SummaryLine[], whole: readonly SummaryLine[]): number | null {
  return ratioOf(sumDdd(part), sumDdd(whole));
}

function isNarrow({ atc5 }: SummaryLine): boolean {
  return NARROW_SPECTRUM.some((prefix) => atc5.startsWith(prefix));
}

// Erythromycin is the one macrolide that counts as narrow.
function isBroad(line: SummaryLine): boolean {
  return !isNarrow(line) && BROAD_SPECTRUM.some((prefix) => line.atc5.startsWith(prefix));
}

function mostUsed(lines: readonly SummaryLine[], share: number): string[] {
  const ranking = Array.from(
    groupBy(lines, (line) => line.atc5),
    ([code, group]) => ({ code, ddd: sumDdd(group) }),
  ).sort(byDddThenCode);
  const threshold = sumDdd(ranking) * (share - ROUNDING_TOLERANCE);
  const codes: string[] = [];
  let reached = 0;
  for (const { code, ddd } of ranking) {
    if (reached >= threshold) break;
    codes.push(code);
    reached += ddd;
  }
  return codes;
}
