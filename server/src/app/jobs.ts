import type { FastifyBaseLogger } from 'fastify';
import { deliverNextMail } from '../mail/deliverMail';
import { createMailTransport } from '../mail/transport';
import type { BackgroundJob } from './background';
import type { Services } from './services';

export function backgroundJobs(
  { settings, database }: Services,
  log: FastifyBaseLogger,
): BackgroundJob[] {
  const send = createMailTransport(settings);
  return [{ name: 'mail', pauseMs: 200, step: () => deliverNextMail(database, send, log) }];
}
