import { availableParallelism, totalmem } from 'node:os';
import type { DatabaseSettings } from '../settings/settings';
import type { LaneWidths } from './lanes';

const MINUTE_MS = 60_000;
/** The rest is for the system, and for what a job takes between two looks. */
const USABLE_MEMORY = 0.85;

export const RETRY_AFTER_SECONDS = 30;

export interface JobLimits {
  widths: LaneWidths;
  /** Waiting or running. */
  largeJobs: { all: number; perOwner: number };
  /** A job that works for longer leaves its lane for the large one. */
  smallMs: number;
  /** With `runMs`, within the 15 minutes for which a proxy waits. */
  waitMs: number;
  runMs: number;
  /** For a stopped job to roll back by itself, before its thread is ended. */
  graceMs: number;
  /** Reads that wait for longer make the server unhealthy. */
  stalledMs: number;
  /** Of the whole process. */
  memoryBytes: number;
}

export function jobLimits({ databaseUrl }: DatabaseSettings): JobLimits {
  return {
    widths: {
      reads: Math.min(4, Math.max(2, availableParallelism() - 1)),
      // On PostgreSQL, one more than the countries that large jobs can hold locked.
      changes: databaseUrl ? 3 : 2,
      large: 2,
    },
    largeJobs: { all: 20, perOwner: 5 },
    smallMs: 3000,
    waitMs: 5 * MINUTE_MS,
    runMs: 9 * MINUTE_MS,
    graceMs: 1000,
    stalledMs: 30_000,
    memoryBytes: USABLE_MEMORY * Math.min(totalmem(), process.constrainedMemory() || Infinity),
  };
}
