import type { Database, Queries, Transaction } from './database';
import { isPostgres } from './dialect';

/** All that `work` reads is of one moment, and no writer waits for it. */
export function inSnapshot<Result>(
  db: Queries,
  work: (snapshot: Transaction) => Promise<Result>,
): Promise<Result> {
  const transaction = db.transaction();
  if (!isPostgres(db)) return transaction.execute(work);
  return transaction.setIsolationLevel('repeatable read').setAccessMode('read only').execute(work);
}

/** For a task that only reads, in several queries: a change that commits meanwhile would tear its answer. */
export function ofOneMoment<Input, Result>(
  task: (database: Database, input: Input) => Promise<Result>,
): typeof task {
  return (database, input) =>
    inSnapshot(database.read, (read) => task({ ...database, read }, input));
}
