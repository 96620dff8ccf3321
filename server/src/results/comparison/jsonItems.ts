import type { FastifyReply } from 'fastify';
import type { z } from 'zod';

/** Items of a list, checked by the contract and written once, to be sent many times. */
export type JsonItems = Uint8Array;

const COMMA = Buffer.from(',');

export function toJsonItems<Item>(schema: z.ZodType<Item>, items: readonly Item[]): JsonItems {
  const texts = items.map((item) => JSON.stringify(schema.parse(item)));
  return new TextEncoder().encode(texts.join());
}

/** Gives the reply's bytes: `body`, with the items in its one empty list. Fastify sends them as they are. */
export function withItems<Body>(reply: FastifyReply, body: Body, items: JsonItems[]): Body {
  const [head, tail] = JSON.stringify(body).split('[]');
  const joined = items.flatMap((some) => (some.length > 0 ? [COMMA, some] : [])).slice(1);
  void reply.type('application/json; charset=utf-8');
  return Buffer.concat([Buffer.from(`${head}[`), ...joined, Buffer.from(`]${tail}`)]) as Body;
}
