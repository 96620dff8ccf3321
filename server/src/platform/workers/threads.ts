import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import type { LaneWidths } from './lanes';
import type { TaskAnswer, TaskMessage } from './messages';

/** The last resort only: one large allocation past a tight limit would abort the whole process. */
const HEAP_MEGABYTES = 3072;
/** By itself, V8 lets such a heap grow to four times what is in use. */
const HEAP_GROWTH_PERCENT = 30;
/** More than V8's default, so that most of what a parser throws away dies young and cheaply. */
const LARGE = { youngMegabytes: 48, idleMs: 20_000 };
const SMALL = { youngMegabytes: 48, idleMs: 5 * 60_000 };

export type Threads = Piscina<TaskMessage, TaskAnswer>;

function startPool(buildDir: string, maxThreads: number, kind: typeof LARGE): Threads {
  const pool: Threads = new Piscina({
    filename: join(buildDir, 'worker.js'),
    minThreads: 0,
    maxThreads,
    idleTimeout: kind.idleMs,
    // By default an idle thread sleeps, and so would neither close a connection nor hear that it was lost.
    atomics: 'disabled',
    resourceLimits: {
      maxOldGenerationSizeMb: HEAP_MEGABYTES,
      maxYoungGenerationSizeMb: kind.youngMegabytes,
    },
  });
  // A thread that fails between tasks is replaced. Unheard, its event would end the process.
  return pool.on('error', (error) => console.error(error));
}

/** There is a thread for every job that the lanes admit, so none waits here. */
export function startThreads(
  buildDir: string,
  { reads, changes, large }: LaneWidths,
): Record<'small' | 'large', Threads> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  return {
    // A job that turns out to be large keeps its thread.
    small: startPool(buildDir, reads + changes + large, SMALL),
    large: startPool(buildDir, large, LARGE),
  };
}
