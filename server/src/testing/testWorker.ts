import type { Database } from '../platform/database/database';
import { reportProgress } from '../platform/progress/reportProgress';
import { runTask } from '../platform/workers/runTask';

/** The test lets the task go on by writing to `gate`. Until then its thread hears nothing. */
interface Input {
  key: string;
  gate: Int32Array;
}

function hang({ gate }: Input) {
  reportProgress('calculating', 7);
  while (Atomics.load(gate, 0) === 0) Atomics.wait(gate, 0, 0, 10);
}

function save(database: Database, { key }: Input, beforeCommit = () => {}) {
  const row = { key, request: '', run: '', expires_at: '9999' };
  return database.write(async (trx) => {
    await trx.insertInto('attempts').values(row).execute();
    beforeCommit();
  });
}

const TASKS = {
  save,
  hang: async (_: Database, input: Input) => hang(input),
  hangBeforeCommit: (database: Database, input: Input) => save(database, input, () => hang(input)),
  hangAfterCommit: (database: Database, input: Input) =>
    save(database, input).then(() => hang(input)),
};

export default function answer(message: Parameters<typeof runTask>[1]) {
  return runTask(TASKS[message.name as keyof typeof TASKS], message);
}
