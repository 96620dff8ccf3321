import type { FastifyBaseLogger } from 'fastify';
import { createMailDelivery } from '../mail/deliverMail';
import { createMailTransport } from '../mail/transport';
import { hasBacklog } from '../submissions/backlog';
import type { BackgroundJob } from './background';
import type { Services } from './services';

export function backgroundJobs(
  { settings, database, workers }: Services,
  log: FastifyBaseLogger,
): BackgroundJob[] {
  const send = createMailTransport(settings);
  return [
    { name: 'mail', pauseMs: 200, step: createMailDelivery(database, send, log) },
    {
      name: 'recalculation',
      pauseMs: 200,
      async step() {
        if (!(await hasBacklog(database.read))) return false;
        await workers.run('workOffBacklog', undefined);
        return true;
      },
    },
  ];
}
