import { ApiError } from '../errors/ApiError';
import type { Job } from './Job';
import { admit, hasRoom, SPARE_WEIGHT } from './lanes';
import { RETRY_AFTER_SECONDS } from './limits';
import type { JobLimits } from './limits';
import type { TaskAnswer } from './messages';
import { Threads } from './Threads';

const WATCH_MS = 100;
/** For an ended thread's memory to go back to the system, before another job is blamed. */
const FREEING_MS = 2000;
/** For how long a thread that could not start makes the server unhealthy. */
const BROKEN_MS = 60_000;

function serverBusy(): ApiError {
  return new ApiError(429, 'server_busy', {}, { retryAfterSeconds: RETRY_AFTER_SECONDS });
}

function outOfMemory({ message }: Job): ApiError {
  const hasFile = Object.hasOwn(message.input ?? {}, 'file') || message.files.length > 0;
  return hasFile ? new ApiError(413, 'file_too_complex') : new ApiError(503, 'job_too_large');
}

/** The jobs of this process: it starts them in their lanes, and holds them to their limits. */
export class JobQueue {
  readonly #jobs = new Set<Job>();
  readonly #limits: JobLimits;
  readonly #threads: Threads;
  #timer: NodeJS.Timeout | undefined;
  #freeingUntil = 0;
  #brokenUntil = 0;

  constructor(buildDir: string, limits: JobLimits) {
    this.#limits = limits;
    this.#threads = new Threads(buildDir);
  }

  /** The oldest first. */
  get jobs(): Job[] {
    return [...this.#jobs];
  }

  get isWell(): boolean {
    const now = performance.now();
    const isStalled = ({ lane, isRunning, since }: Job): boolean =>
      lane === 'reads' && !isRunning && now - since >= this.#limits.stalledMs;
    return now >= this.#brokenUntil && !this.jobs.some(isStalled);
  }

  add(job: Job): void {
    if (job.lane === 'large') {
      const { all, perOwner } = this.#limits.largeJobs;
      const large = this.jobs.filter(({ lane }) => lane === 'large');
      const own = large.filter(({ caller }) => caller?.owner === job.caller?.owner);
      if (large.length >= all || own.length >= perOwner) throw serverBusy();
    }
    this.#jobs.add(job);
    this.#timer ??= setInterval(() => this.#watch(), WATCH_MS);
    this.#startNext();
  }

  cancel(job: Job): void {
    job.stop(new ApiError(409, 'job_cancelled'));
    this.#startNext();
  }

  async close(): Promise<void> {
    for (const job of this.#jobs) job.kill(new ApiError(503, 'workers_unavailable'));
    this.#startNext();
    await this.#threads.close();
  }

  #running(): Job[] {
    return this.jobs.filter(({ isRunning }) => isRunning);
  }

  #startNext(): void {
    const waiting: Job[] = [];
    for (const job of this.#jobs) {
      if (job.isRunning) continue;
      if (job.stopping?.refusal) this.#end(job, job.stopping.refusal);
      else waiting.push(job);
    }
    for (const job of admit(waiting, this.#running(), this.#limits.widths)) void this.#run(job);
  }

  #end(job: Job, outcome: TaskAnswer | Error): void {
    this.#jobs.delete(job);
    if (this.#jobs.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    job.settle(outcome);
  }

  async #run(job: Job): Promise<void> {
    let outcome: TaskAnswer | Error;
    try {
      outcome = await job.run(this.#threads);
      this.#brokenUntil = 0;
    } catch (error) {
      outcome = this.#explain(job, error as NodeJS.ErrnoException);
    }
    if (!job.stopping) this.#end(job, outcome);
    else if (job.stopping.refusal) this.#end(job, job.stopping.refusal);
    else {
      Object.assign(job, { lane: 'large', weight: SPARE_WEIGHT });
      job.waitAgain();
    }
    this.#startNext();
  }

  #explain(job: Job, error: NodeJS.ErrnoException): Error {
    if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') job.kill(outOfMemory(job));
    const hasBegun = job.state.stage !== 'waiting';
    if (job.stopping || hasBegun || error.name === 'DataCloneError') return error;
    this.#brokenUntil = performance.now() + BROKEN_MS;
    // Else the task would stay queued, and run when a thread next starts.
    job.kill(Object.assign(new ApiError(503, 'workers_unavailable'), { cause: error }));
    return error;
  }

  #watch(): void {
    const now = performance.now();
    const { waitMs, runMs, graceMs } = this.#limits;
    for (const job of this.#jobs) {
      if (job.caller?.hasLeft()) job.stop(new ApiError(409, 'job_cancelled'));
      if (!job.isRunning) {
        if (now - job.since > waitMs) job.stop(serverBusy());
      } else if (job.stopping) {
        if (now - job.stopping.at > graceMs) job.endThread();
      } else if (now - job.since > runMs) {
        job.kill(new ApiError(503, 'job_too_slow', { minutes: Math.ceil(runMs / 60_000) }));
      } else this.#countWork(job);
    }
    this.#guardMemory(now);
    this.#startNext();
  }

  /** No file's size tells how long it takes, so a job may turn out to be large. */
  #countWork(job: Job): void {
    if (!['waiting', 'blocked'].includes(job.state.stage)) job.workedMs += WATCH_MS;
    if (job.lane === 'large' || job.workedMs <= this.#limits.smallMs) return;
    const large = { lane: 'large', weight: SPARE_WEIGHT, lockKey: job.lockKey } as const;
    if (hasRoom(large, this.#running(), this.#limits.widths)) Object.assign(job, large);
    else if (this.#isInTheWay(job)) job.stop(null);
  }

  /** A change that would wait for this job's lock gains nothing by its thread. */
  #isInTheWay({ lane }: Job): boolean {
    const waiting = this.jobs.filter((other) => other.lane === lane && !other.isRunning);
    const staying = this.#running().filter((other) => !other.stopping);
    return waiting.some(
      (other) =>
        (lane === 'reads' || !staying.some((one) => one.lockKey === other.lockKey)) &&
        !hasRoom(other, staying, this.#limits.widths),
    );
  }

  /** Ends the job that most likely holds the memory, before the system ends the process. */
  #guardMemory(now: number): void {
    if (now < this.#freeingUntil || process.memoryUsage.rss() < this.#limits.memoryBytes) return;
    const [heaviest] = this.#running()
      .filter(({ state }) => state.stage !== 'waiting')
      .sort((a, b) => b.weight - a.weight || b.workedMs - a.workedMs);
    if (!heaviest) return;
    heaviest.kill(outOfMemory(heaviest));
    this.#freeingUntil = now + FREEING_MS;
  }
}
