import type { JobView } from '@amc-portal/shared-sdk/contract';
import { currentAttempt } from '../attempts/attempt';
import type { Database } from '../database/database';
import { ApiError } from '../errors/ApiError';
import type { DatabaseSettings } from '../settings/settings';
import { currentCaller } from './caller';
import { takeFiles } from './diskFile';
import { Job } from './Job';
import { JobQueue } from './JobQueue';
import type { Demand } from './lanes';
import { jobLimits } from './limits';
import type { JobLimits } from './limits';
import type { TaskAnswer, TaskInput, TaskMessage, TaskName, TaskResult } from './messages';
import { shareJobs } from './sharedJobs';
import type { JobName } from './sharedJobs';

export interface Workers {
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskResult<Name>>;
  /** The jobs of every server, the oldest first. */
  list(name?: JobName): Promise<JobView[]>;
  /** Whether it came in time shows in the answer to the job's own call. */
  cancel(name: JobName): Promise<void>;
  /** Keeps this server's jobs known to the others. */
  publish(): Promise<void>;
  /** False while threads cannot start, or small jobs get no turn. */
  isWell(): boolean;
  close(): Promise<void>;
}

export type WeighTask = (task: Pick<TaskMessage, 'name' | 'input' | 'files'>) => Promise<Demand>;

interface WorkerOptions {
  buildDir: string;
  settings: DatabaseSettings;
  database: Database;
  weigh: WeighTask;
  limits?: JobLimits;
}

function resultOf(answer: TaskAnswer): unknown {
  if ('result' in answer) return answer.result;
  const { status, code, params, details } = answer.refusal;
  const cause = answer.cause && new Error(answer.cause);
  throw Object.assign(new ApiError(status, code, params, details), { cause });
}

export function startWorkers(options: WorkerOptions): Workers {
  const { buildDir, settings, database, weigh, limits = jobLimits(settings) } = options;
  const { dataDir, databaseUrl } = settings;
  const queue = new JobQueue(buildDir, limits);
  // SQLite serves one process, and its one writer may be the very job that is asked about.
  const shared = databaseUrl ? shareJobs(database, queue) : undefined;
  const named = (name?: JobName): Job[] =>
    queue.jobs.filter(
      ({ caller }) => !name || (caller?.owner === name.owner && caller.jobId === name.jobId),
    );

  return {
    async run<Name extends TaskName>(name: Name, input: TaskInput<Name>) {
      const task = { name, ...takeFiles(input) };
      const demand = await weigh(task);
      const attempt = currentAttempt.getStore();
      const message = { ...task, attempt, database: { dataDir, databaseUrl } };
      const answer = await new Promise<TaskAnswer>((resolve, reject) => {
        const settle = (outcome: TaskAnswer | Error): void =>
          'message' in outcome ? reject(outcome) : resolve(outcome);
        queue.add(new Job(message, demand, currentCaller.getStore(), settle));
      });
      return resultOf(answer) as TaskResult<Name>;
    },
    async list(name) {
      const others = (await shared?.ofOthers(name)) ?? [];
      return [...named(name).map(({ view }) => view), ...others].sort((a, b) =>
        a.created_at.localeCompare(b.created_at),
      );
    },
    async cancel(name) {
      const own = named(name);
      for (const job of own) queue.cancel(job);
      if (own.length === 0) await shared?.cancel(name);
    },
    publish: async () => shared?.publish(),
    isWell: () => queue.isWell,
    close: () => queue.close(),
  };
}
