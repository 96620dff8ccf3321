import type { Generated } from 'kysely';

declare module '../database/schema' {
  interface Schema {
    files: { id: Generated<number>; name: string; size: number; sha256: string; content: Buffer };
  }
}
