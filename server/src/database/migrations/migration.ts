import type { Transaction } from '../database';

export interface MigrationTools {
  run(...statements: string[]): Promise<void>;
  /** For filling a new column from stored data. Later tables and columns do not exist yet. */
  trx: Transaction;
  isPostgres: boolean;
  /** The definition of a generated key named `id`, which is never used twice. */
  id: string;
  /** The type of a binary column. */
  bytes: string;
}

export type Migration = (tools: MigrationTools) => Promise<void>;
