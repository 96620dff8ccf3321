export {};

declare module '../database/schema' {
  interface Schema {
    /** At most one row: which secret the database's sealed texts need. Never the secret itself. */
    secret_in_use: { key_id: string };
  }
}
