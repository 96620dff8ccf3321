import type { FastifyReply } from 'fastify';
import type { z } from 'zod';

/** Items of a list, checked by the contract and written once, to be sent many times. */
export type JsonItems = Uint8Array;

const COMMA = Buffer.from(',');

export function toJsonItems<Item>(schema: z.ZodType<Item>, items: readonly Item[]): JsonItems {
  const texts = items.map((item) => JSON.stringify(schema.parse(item)));
  return new TextEncoder().encode(texts.join());
}

/** `body` as JSON, with the items in its one empty list. */
export function joinItems(body: object, items: JsonItems[]): Buffer {
  const [head, tail] = JSON.stringify(body).split('[]');
  const joined = items.flatMap((some) => (some.length > 0 ? [COMMA, some] : [])).slice(1);
  return Buffer.concat([Buffer.from(`${head}[`), ...joined, Buffer.from(`]${tail}`)]);
}

/** Fastify sends the bytes as they are, in place of the call's reply. */
export function asReply<Body>(reply: FastifyReply, json: Buffer): Body {
  void reply.type('application/json; charset=utf-8');
  return json as Body;
}
