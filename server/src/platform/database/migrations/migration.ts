export interface MigrationTools {
  run(...statements: string[]): Promise<void>;
  isPostgres: boolean;
  /** The definition of a generated key named `id`, which is never used twice. */
  id: string;
  /** The type of a binary column. */
  bytes: string;
}

export type Migration = (tools: MigrationTools) => Promise<void>;
