import { randomUUID } from 'node:crypto';
import type { JobLane, JobView } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../errors/ApiError';
import { JobState } from '../progress/JobState';
import type { JobCaller } from './caller';
import type { Demand } from './lanes';
import type { TaskAnswer, TaskMessage } from './messages';
import type { Threads } from './Threads';

/** One task, from its place in the queue to its answer. */
export class Job implements Demand {
  readonly id = randomUUID();
  readonly createdAt = new Date().toISOString();
  readonly lockKey: string | null;
  lane: JobLane;
  weight: number;
  state = new JobState();
  isRunning = false;
  /** When it began to wait or to run. */
  since = performance.now();
  /** Without the start of its thread, and without waits for other changes. */
  workedMs = 0;
  /** Without a refusal, it is to start again in the large lane. */
  stopping: { at: number; refusal: ApiError | null } | undefined;
  #thread = new AbortController();

  constructor(
    readonly message: Omit<TaskMessage, 'state'>,
    { lane, weight, lockKey }: Demand,
    readonly caller: JobCaller | undefined,
    readonly settle: (outcome: TaskAnswer | Error) => void,
  ) {
    this.lane = lane;
    this.weight = weight;
    this.lockKey = lockKey;
  }

  get view(): JobView {
    const { stage, rows, isSealed } = this.state;
    return {
      task: this.message.name,
      lane: this.lane,
      stage: this.isRunning && stage === 'waiting' ? 'working' : stage,
      rows,
      created_at: this.createdAt,
      can_cancel: !isSealed && !this.stopping?.refusal,
    };
  }

  run(threads: Threads): Promise<TaskAnswer> {
    this.isRunning = true;
    this.since = performance.now();
    const message = { ...this.message, state: this.state.memory };
    return threads.run(message, this.lane === 'large', this.#thread.signal);
  }

  /** Does nothing once the job has begun to commit: it then gives its own answer. */
  stop(refusal: ApiError | null): void {
    if (this.stopping?.refusal || !this.state.stop()) return;
    this.stopping = { at: this.stopping?.at ?? performance.now(), refusal };
  }

  /** Ends the job at once, even in a commit. */
  kill(refusal: ApiError): void {
    this.stop(refusal);
    this.stopping ??= { at: performance.now(), refusal: new ApiError(503, 'job_unconfirmed') };
    this.endThread();
  }

  /** Its connections close with it, which rolls back what it had not committed. */
  endThread(): void {
    this.#thread.abort();
  }

  waitAgain(): void {
    this.state = new JobState();
    this.#thread = new AbortController();
    this.isRunning = false;
    this.since = performance.now();
    this.stopping = undefined;
  }
}
