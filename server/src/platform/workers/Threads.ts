import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { TaskAnswer, TaskMessage } from './messages';

/** The last resort only: one large allocation past a tight limit would abort the whole process. */
const HEAP_MEGABYTES = 3072;
const YOUNG_MEGABYTES = 48;
/** The first thread stays warm for the next small job. The others give their memory back soon. */
const IDLE_MS = { first: 10 * 60_000, other: 20_000 };

interface Thread {
  /** A pool of one: a larger one starts all its threads as soon as two tasks wait. */
  pool: Piscina<TaskMessage, TaskAnswer>;
  /** Set while it runs a job. */
  fail?: (error: unknown) => void;
}

/** Gives each job a thread at once. The lanes bound how many there are. */
export class Threads {
  readonly #threads: Thread[] = [];
  readonly #buildDir: string;

  constructor(buildDir: string) {
    this.#buildDir = buildDir;
  }

  /** A large job leaves the first thread to the small ones. The signal ends the thread. */
  async run(message: TaskMessage, isLarge: boolean, signal: AbortSignal): Promise<TaskAnswer> {
    let index = isLarge ? 1 : 0;
    while (this.#threads[index]?.fail) index += 1;
    const thread = (this.#threads[index] ??= this.#start(index));
    try {
      return await new Promise((resolve, reject) => {
        thread.fail = reject;
        thread.pool.run(message, { signal }).then(resolve, reject);
      });
    } finally {
      thread.fail = undefined;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ pool }) => pool.destroy()));
  }

  #start(index: number): Thread {
    const thread: Thread = {
      pool: new Piscina({
        filename: join(this.#buildDir, 'worker.js'),
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: index === 0 ? IDLE_MS.first : IDLE_MS.other,
        // By default an idle thread sleeps, and so would neither close a connection nor hear that it was lost.
        atomics: 'disabled',
        resourceLimits: {
          maxOldGenerationSizeMb: HEAP_MEGABYTES,
          maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
        },
      }),
    };
    // A thread that cannot start, or fails between tasks. Unheard, this would end the process.
    thread.pool.on('error', (error) => (thread.fail ?? console.error)(error));
    return thread;
  }
}
