import type { Attempt } from '../attempts/attempt';
import type { Database } from '../database/database';
import type { ApiError } from '../errors/ApiError';
import type { DatabaseSettings } from '../settings/settings';
import type { PlacedFile } from './diskFile';

/** The app adds `tasks` to this: every function that a worker can run, by name. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by the app
export interface TaskRegistry {}

type Tasks = TaskRegistry['tasks'];
export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export type Task = (database: Database, input: never) => Promise<unknown>;

export interface TaskMessage {
  name: TaskName;
  input: unknown;
  files: PlacedFile[];
  /** The memory of its `JobState`. */
  state: SharedArrayBuffer;
  attempt?: Attempt;
  database: DatabaseSettings;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type TaskAnswer =
  | { result: unknown }
  | { refusal: Pick<ApiError, 'status' | 'code' | 'params' | 'details'>; cause?: string };
