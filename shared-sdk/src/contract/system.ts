import * as z from 'zod';
import type { CallTable } from './call';
import { detailOf, timestamp } from './conventions';
import { jobView } from './jobs';

const undeliveredMail = z.object({
  id: z.int(),
  recipient: z.string(),
  cause: z.enum(['refused', 'expired', 'unconfirmed']),
  reason: z.string().nullable().describe("The last error, such as the mail server's answer"),
  failed_at: timestamp,
});

export const serverStatus = z.object({
  version: z.string(),
  database: z.object({
    engine: z.enum(['SQLite', 'PostgreSQL']),
    version: z.string(),
    schema: z.string().describe('The last migration applied'),
    size_bytes: z.number(),
    is_recalculating: z.boolean(),
  }),
  mail: z.object({
    is_smtp: z.boolean().describe('False while mail is written to the outbox folder'),
    waiting: z.int(),
    failing: z.int().describe('The waiting mails whose last attempt failed'),
    oldest_at: timestamp.nullable(),
    last_error: z.string().nullable(),
    given_up: z.int().describe('The mails given up in the last 30 days'),
    undelivered: z
      .array(undeliveredMail)
      .describe('The newest 100 of those. Empty for a caller who may not view users'),
  }),
  jobs: z.array(jobView).describe('Running or waiting on any server, the oldest first'),
});
export type ServerStatus = z.output<typeof serverStatus>;

export const systemCalls = {
  'GET health/': {
    summary: 'Answers 200 while the server can reach its database and run jobs, else 503',
    reply: z.object({
      status: z.literal('ok'),
      version: z.string(),
      api_version: z.string().describe('A module runs only with the API that it was built for'),
    }),
  },
  'GET system/status/': {
    summary: 'The state of the database, the mail queue and the jobs',
    reply: detailOf(serverStatus),
  },
  'GET openapi.json': {
    summary: 'This document',
    reply: z.record(z.string(), z.unknown()),
  },
} satisfies CallTable;
