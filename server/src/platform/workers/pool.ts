import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { currentAttempt } from '../attempts/attempt';
import { ApiError } from '../errors/ApiError';
import type { DatabaseSettings } from '../settings/settings';
import type { TaskAnswer, TaskInput, TaskMessage, TaskName, TaskResult } from './messages';

const IDLE_MS = 10 * 60_000;
const HEAP_MEGABYTES = 3072;
/** More than V8's default, so that most of what a parser throws away dies young and cheaply. */
const YOUNG_MEGABYTES = 192;

export interface Workers {
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskResult<Name>>;
  close(): Promise<void>;
}

export function startWorkers(
  buildDir: string,
  { dataDir, databaseUrl }: DatabaseSettings,
): Workers {
  const pool = new Piscina<TaskMessage, TaskAnswer>({
    filename: join(buildDir, 'worker.js'),
    minThreads: 0,
    // At least two, so that a small preview need not wait for a large import.
    maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    // By default an idle thread sleeps, and so would neither close a connection nor hear that it was lost.
    atomics: 'disabled',
    resourceLimits: {
      maxOldGenerationSizeMb: HEAP_MEGABYTES,
      maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
    },
  });
  // A thread that fails between tasks is replaced. Unheard, its event would end the process.
  pool.on('error', (error) => console.error(error));

  return {
    async run<Name extends TaskName>(name: Name, input: TaskInput<Name>) {
      const answer = await pool
        .run({
          name,
          input,
          attempt: currentAttempt.getStore(),
          database: { dataDir, databaseUrl },
        })
        .catch((error: unknown) => {
          const isOutOfMemory = (error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY';
          throw isOutOfMemory ? new ApiError(413, 'file_too_complex') : error;
        });
      if ('result' in answer) return answer.result as TaskResult<Name>;
      const { status, code, params, details } = answer.refusal;
      const cause = answer.cause && new Error(answer.cause);
      throw Object.assign(new ApiError(status, code, params, details), { cause });
    },
    close: () => pool.destroy(),
  };
}
