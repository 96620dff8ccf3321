import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { Schema } from './schema';

/** The read connection or a transaction: queries that only read take either. */
export type Queries = Kysely<Schema>;
export type Transaction = KyselyTransaction<Schema>;

export interface Database {
  /** Sees committed data only, and never waits for a writer. */
  read: Queries;
  /** One transaction. A user's change goes through `change` in activity/, which also logs it. */
  write<Result>(work: (trx: Transaction) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
