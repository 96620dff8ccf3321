import { outageOf } from '../database/dialect';
import { openDatabase } from '../database/openDatabase';
import { ApiError } from '../http/ApiError';
import type { TaskAnswer, TaskMessage } from './messages';
import { TASKS } from './tasks';

/** A task has its own connection, so that its rows never cross to the request thread. */
export default async function runTask(message: TaskMessage): Promise<TaskAnswer> {
  const database = openDatabase(message.database);
  try {
    return { result: await TASKS[message.name](database, message.input as never) };
  } catch (error) {
    const outage = outageOf(error);
    const refusal = outage ? new ApiError(503, outage) : error;
    if (!(refusal instanceof ApiError)) {
      // A driver's own error class would arrive as an empty object.
      throw new Error((error as Error).stack ?? String(error), { cause: error });
    }
    const { status, code, params, details } = refusal;
    return { refusal: { status, code, params, details } };
  } finally {
    await database.close();
  }
}
