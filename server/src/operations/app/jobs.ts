import type { FastifyBaseLogger } from 'fastify';
import type { LastUses } from '../../accounts';
import { dropExpiredFiles, hasBacklog, sendAutomaticReminders } from '../../consumption';
import { createMailDelivery, createMailTransport } from '../../platform';
import type { Services } from '../../platform';
import type { BackgroundJob } from './background';

export function backgroundJobs(
  { settings, database, workers }: Services,
  lastUses: LastUses,
  log: FastifyBaseLogger,
): BackgroundJob[] {
  const send = createMailTransport(settings);
  return [
    { name: 'mail', pauseMs: 200, ...createMailDelivery(database, send, log) },
    { name: 'last use', pauseMs: 200, step: () => lastUses.storeNext() },
    { name: 'shared jobs', pauseMs: 500, step: () => workers.publish().then(() => false) },
    {
      name: 'held files',
      pauseMs: 60_000,
      step: () => dropExpiredFiles(database).then(() => false),
    },
    {
      name: 'reminders',
      pauseMs: 600_000,
      step: () => sendAutomaticReminders(database, settings.publicUrl).then(() => false),
    },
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
