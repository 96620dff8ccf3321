import { isInScope, totalOf } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import type { Checklist, SubmitObstacle } from '@amc-portal/shared-sdk/contract';
import { lacksPopulation } from '../ledger/headline';
import type { Submission } from '../ledger/submissions';

const MOST_SKIPPED_WITHOUT_REASON = 0.05 + 1e-12;
// Sales and their returns need not cancel to the last digit.
const ROUNDING = 1e-9;

function isNegative(lines: readonly CoveredLine[]): boolean {
  return ['antibacterials', 'all'].some((scope) => {
    const { ddd, did } = totalOf(lines.filter((line) => isInScope(line, scope)));
    return Math.min(ddd, did ?? 0) < -ROUNDING;
  });
}

export function obstaclesOf(
  submission: Submission,
  lines: readonly CoveredLine[],
  isDemo: boolean,
): SubmitObstacle[] {
  const obstacles: Record<SubmitObstacle, boolean> = {
    no_data: lines.length === 0,
    negative: isNegative(lines),
    example_data: submission.has_example_data === 1 && !isDemo,
    population_missing: lacksPopulation(lines),
  };
  return (Object.keys(obstacles) as SubmitObstacle[]).filter((name) => obstacles[name]);
}

export function reasonNeededFor({
  is_part_year,
  skipped_share,
}: Submission): Checklist['reason_needed_for'] {
  return [
    ...(is_part_year === 1 ? (['part_year'] as const) : []),
    ...(skipped_share > MOST_SKIPPED_WITHOUT_REASON ? (['skipped'] as const) : []),
  ];
}
