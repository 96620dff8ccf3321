import { z } from 'zod';
import type { CallTable } from './call';

export const systemCalls = {
  'GET health/': {
    summary: 'Answers 200 while the server can reach its database, else 503',
    reply: z.object({ status: z.literal('ok'), version: z.string() }),
  },
  'GET openapi.json': {
    summary: 'This document',
    reply: z.record(z.string(), z.unknown()),
  },
} satisfies CallTable;
