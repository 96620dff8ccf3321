import type { ApiError } from '../http/ApiError';
import type { DatabaseSettings } from '../settings/settings';
import type { TASKS } from './tasks';

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface TaskMessage {
  name: TaskName;
  input: unknown;
  database: DatabaseSettings;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type TaskAnswer =
  | { result: unknown }
  | { refusal: Pick<ApiError, 'status' | 'code' | 'params' | 'details'>; cause?: string };
