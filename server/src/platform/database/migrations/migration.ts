import type { Kysely } from 'kysely';

/** Untyped, since the schema's types are those of the newest migration. */
export type MigrationDatabase = Kysely<Record<string, Record<string, unknown>>>;

export interface MigrationTools {
  db: MigrationDatabase;
  run(...statements: string[]): Promise<void>;
  isPostgres: boolean;
  /** The definition of a generated key named `id`, which is never used twice. */
  id: string;
  /** The type of a binary column. */
  bytes: string;
}

export type Migration = (tools: MigrationTools) => Promise<void>;
