import { loadMessages, runTask } from '../../platform';
import type { TaskAnswer, TaskMessage } from '../../platform';
import { MESSAGES } from './messages';
import { TASKS } from './tasks';

loadMessages(MESSAGES);

export default function answer(message: TaskMessage): Promise<TaskAnswer> {
  return runTask(TASKS[message.name], message);
}
