export {};

declare module '../database/schema' {
  interface Schema {
    /** Keys are hashed: people type passwords into the e-mail field. */
    throttles: { key: string; account_hash: string | null; count: number; expires_at: string };
  }
}
