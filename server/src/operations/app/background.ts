import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

export interface BackgroundJob {
  name: string;
  pauseMs: number;
  /** Does one piece of work, and tells whether there was any. Several processes may run it. */
  step(): Promise<boolean>;
  /** Ends whatever the steps left running. */
  stop?(): Promise<void>;
}

/** Runs the jobs until the returned function is called, which waits for steps under way. */
export function runInBackground(
  jobs: BackgroundJob[],
  log: FastifyBaseLogger,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal }).catch(() => undefined);

  const loops = jobs.map(async (job) => {
    let failures = 0;
    while (!signal.aborted) {
      try {
        if (!(await job.step())) await pause(job.pauseMs);
        failures = 0;
      } catch (error) {
        log.error({ err: error, job: job.name }, 'background work failed');
        await pause(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
      }
    }
    await job.stop?.().catch((err: unknown) => log.error({ err, job: job.name }, 'stop failed'));
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
