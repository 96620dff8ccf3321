import type { Generated } from 'kysely';

export interface FileTables {
  files: { id: Generated<number>; name: string; size: number; sha256: string; content: Buffer };
}
