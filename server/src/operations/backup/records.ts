// What the lines of a backup hold. docs/backup.md describes them, and later releases must read them.
import * as z from 'zod';

export type Value = null | number | string | Buffer;
export type Row = Record<string, Value>;

export const HEADER = z.object({
  release: z.string(),
  created_at: z.string(),
  migrations: z.array(z.string()),
});
export const TABLE_START = z.object({ table: z.string(), columns: z.array(z.string()) });
export const TABLE_END = z.object({ rows: z.int(), last_id: z.int().nullable() });

export type Header = z.infer<typeof HEADER>;
export type TableStart = z.infer<typeof TABLE_START>;
export type TableEnd = z.infer<typeof TABLE_END>;

/** What a backup holds, for the operator. */
export interface Contents extends Header {
  tables: number;
  rows: number;
}

export function encodeValue(value: unknown): unknown {
  if (value === null || typeof value === 'string' || Buffer.isBuffer(value)) return value;
  if (typeof value === 'number') {
    // JSON would turn these into 0 and null.
    if (Object.is(value, -0)) return { number: '-0' };
    return Number.isFinite(value) ? value : { number: String(value) };
  }
  throw new Error(`A backup holds text, numbers and bytes, and ${String(value)} is none of them`);
}

export function decodeValue(value: unknown): Value {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (Buffer.isBuffer(value)) return value;
  const { number } = value as { number?: unknown };
  if (typeof number === 'string') return Number(number);
  throw new Error('a value is of an unknown kind');
}
