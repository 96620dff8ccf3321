import { JOB_STAGES } from '@amc-portal/shared-sdk/contract';
import type { JobStage } from '@amc-portal/shared-sdk/contract';

const [FATE, STAGE, ROWS, IS_BLOCKED, SLOTS] = [0, 1, 2, 3, 4];
const [OPEN, STOPPED, SEALED] = [0, 1, 2];

/** Memory that a job shares with the request thread, which can so read and stop a busy thread. */
export class JobState {
  readonly #slots: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT)) {
    this.#slots = new Int32Array(memory);
  }

  /** Of `stop` and `seal`, only the first succeeds. So a job that was stopped has stored nothing. */
  stop(): boolean {
    return Atomics.compareExchange(this.#slots, FATE, OPEN, STOPPED) !== SEALED;
  }

  /** Comes before each commit. */
  seal(): boolean {
    return Atomics.compareExchange(this.#slots, FATE, OPEN, SEALED) !== STOPPED;
  }

  get isStopped(): boolean {
    return Atomics.load(this.#slots, FATE) === STOPPED;
  }

  get isSealed(): boolean {
    return Atomics.load(this.#slots, FATE) === SEALED;
  }

  get stage(): JobStage {
    if (Atomics.load(this.#slots, IS_BLOCKED)) return 'blocked';
    return JOB_STAGES[Atomics.load(this.#slots, STAGE)] ?? 'working';
  }

  get rows(): number {
    return Atomics.load(this.#slots, ROWS);
  }

  report(stage: JobStage, rows: number): void {
    Atomics.store(this.#slots, STAGE, JOB_STAGES.indexOf(stage));
    Atomics.store(this.#slots, ROWS, rows);
  }

  setBlocked(isBlocked: boolean): void {
    Atomics.store(this.#slots, IS_BLOCKED, Number(isBlocked));
  }
}
