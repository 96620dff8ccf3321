import type { JobLane } from '@amc-portal/shared-sdk/contract';

/** What a job needs, as far as that is known before it runs. */
export interface Demand {
  lane: JobLane;
  /** Its memory, as a share of what the largest file allowed takes. */
  weight: number;
  /** Changes with one key would wait for each other's lock, so only one of them takes a thread. */
  lockKey: string | null;
}

export type LaneWidths = Record<JobLane, number>;

/** What a job may weigh beside one of full size. */
export const SPARE_WEIGHT = 0.25;

export function hasRoom(job: Demand, running: readonly Demand[], widths: LaneWidths): boolean {
  const beside = running.filter(({ lane }) => lane === job.lane);
  if (beside.length >= widths[job.lane]) return false;
  if (job.lane === 'changes') return beside.every(({ lockKey }) => lockKey !== job.lockKey);
  if (job.lane === 'reads') return true;
  return beside.reduce((sum, { weight }) => sum + weight, job.weight) <= 1 + SPARE_WEIGHT;
}

/** The waiting jobs that can start now. Only a job that fits beside any other may pass a large one. */
export function admit<Job extends Demand>(
  waiting: readonly Job[],
  running: readonly Demand[],
  widths: LaneWidths,
): Job[] {
  const admitted: Job[] = [];
  let isLargeWaiting = false;
  for (const job of waiting) {
    const mustQueue = isLargeWaiting && job.weight > SPARE_WEIGHT;
    if (!mustQueue && hasRoom(job, [...running, ...admitted], widths)) admitted.push(job);
    else isLargeWaiting ||= job.lane === 'large';
  }
  return admitted;
}
