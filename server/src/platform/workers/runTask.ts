import { currentAttempt } from '../attempts/attempt';
import type { Database } from '../database/database';
import { openDatabase } from '../database/openDatabase';
import { outageOf } from '../database/outage';
import { ApiError } from '../errors/ApiError';
import { JobState } from '../progress/JobState';
import { asJob } from '../progress/reportProgress';
import { putFilesBack } from './diskFile';
import { freeMemory } from './freeMemory';
import type { Task, TaskAnswer, TaskMessage } from './messages';
import { stoppable } from './stoppable';

/** Connecting to PostgreSQL costs more than a small task, and its pools close idle connections by themselves. */
let postgres: Database | undefined;

/** A task uses its thread's own connection, so that its rows never cross to the request thread. */
export async function runTask(task: Task, message: TaskMessage): Promise<TaskAnswer> {
  let database: Database | undefined;
  try {
    database = postgres ?? openDatabase(message.database);
    if (message.database.databaseUrl) postgres = database;
    const own = stoppable(database);
    const result = await asJob(new JobState(message.state), () => {
      putFilesBack(message.input, message.files);
      return currentAttempt.run(message.attempt, task, own, message.input as never);
    });
    return { result };
  } catch (error) {
    const outage = outageOf(error);
    const refusal = outage ? new ApiError(503, outage) : error;
    if (!(refusal instanceof ApiError)) {
      // A driver's own error class would arrive as an empty object.
      throw new Error((error as Error).stack ?? String(error), { cause: error });
    }
    const { status, code, params, details } = refusal;
    return {
      refusal: { status, code, params, details },
      cause: outage ? String(error) : undefined,
    };
  } finally {
    if (database !== postgres) await database?.close();
    setImmediate(freeMemory);
  }
}
