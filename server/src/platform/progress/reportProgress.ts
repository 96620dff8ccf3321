import type { JobStage } from '@amc-portal/shared-sdk/contract';
import type { JobState } from './JobState';

/** A worker thread runs one job at a time. On the request thread there is none. */
let current: JobState | undefined;
const counts = new Map<JobStage, number>();

export async function asJob<Result>(state: JobState, work: () => Promise<Result>): Promise<Result> {
  current = state;
  counts.clear();
  try {
    reportProgress('working');
    return await work();
  } finally {
    current = undefined;
  }
}

export function throwIfStopped(): void {
  if (current?.isStopped) throw new Error('The job was stopped');
}

/** Tells the job's owner how far it is, and throws if it was stopped. Cheap enough for each row. */
export function reportProgress(stage: JobStage, rowsDone = 0): void {
  throwIfStopped();
  current?.report(stage, rowsDone);
}

/** For a stage that a job enters several times, as for each year of a file. */
export function addProgress(stage: JobStage, rows = 1): void {
  const rowsDone = (counts.get(stage) ?? 0) + rows;
  counts.set(stage, rowsDone);
  reportProgress(stage, rowsDone);
}

/** The wait for another change is not the job's own work. */
export function reportBlocked(isBlocked: boolean): void {
  current?.setBlocked(isBlocked);
}

/** From here on the job cannot be cancelled. */
export function sealJob(): void {
  current?.seal();
  reportProgress('finishing');
}
