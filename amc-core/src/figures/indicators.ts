import { antibacterialLines } from './scope';
import { isAwareUnknown, substanceSlices } from './slices';
import type { CoveredLine, SummaryLine } from './summaryLine';
import { ratioOf, scaleOf, sumDdd } from './totals';

/** All are for antibacterials, and go by DID where every stratum has a denominator. A ratio over 0 is null. */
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

export function accessShare(lines: readonly CoveredLine[]): number | null {
  const antibacterials = antibacterialLines(lines);
  if (isAwareUnknown(antibacterials)) return null;
  const weigh = scaleOf(antibacterials);
  return ratioOf(
    weigh(antibacterials.filter((line) => line.aware === 'Access')),
    weigh(antibacterials),
  );
}

export function indicatorsOf(lines: readonly CoveredLine[]): Indicators {
  const antibacterials = antibacterialLines(lines);
  const weigh = scaleOf(antibacterials);
  const ratio = (part: CoveredLine[], whole: CoveredLine[]): number | null =>
    ratioOf(weigh(part), weigh(whole));
  const access = antibacterials.filter((line) => line.aware === 'Access');
  const watch = antibacterials.filter((line) => line.aware === 'Watch');
  const oral = antibacterials.filter((line) => line.route === 'O');
  const parenteral = antibacterials.filter((line) => line.route === 'P');
  const community = antibacterials.filter((line) => line.level === 'C');
  // A table without routes has no oral share, which is not a share of 0.
  const hasRoutes = antibacterials.some((line) => line.route !== '');
  return {
    accessShare: accessShare(antibacterials),
    accessToWatch: isAwareUnknown(antibacterials) ? null : ratio(access, watch),
    oralShare: hasRoutes ? ratio(oral, antibacterials) : null,
    parenteralShare: hasRoutes ? ratio(parenteral, antibacterials) : null,
    du75: { O: mostUsed(oral, 0.75), P: mostUsed(parenteral, 0.75) },
    du90: { O: mostUsed(oral, 0.9), P: mostUsed(parenteral, 0.9) },
    broadToNarrow: ratio(community.filter(isBroad), community.filter(isNarrow)),
  };
}

function isNarrow({ atc5 }: SummaryLine): boolean {
  return NARROW_SPECTRUM.some((prefix) => atc5.startsWith(prefix));
}

// Erythromycin is the one macrolide that counts as narrow.
function isBroad(line: SummaryLine): boolean {
  return !isNarrow(line) && BROAD_SPECTRUM.some((prefix) => line.atc5.startsWith(prefix));
}

function mostUsed(lines: readonly CoveredLine[], threshold: number): string[] {
  const codes: string[] = [];
  let reached = 0;
  for (const { code, share } of sumDdd(lines) > 0 ? substanceSlices(lines) : []) {
    if (reached >= threshold - ROUNDING_TOLERANCE) break;
    codes.push(code);
    reached += share ?? 0;
  }
  return codes;
}
