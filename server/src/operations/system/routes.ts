import { API_VERSION } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import { ApiError, PUBLIC } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { jobRoutes } from './jobRoutes';
import { readStatus } from './readStatus';
import { VERSION } from './version';

export function systemRoutes(route: AddRoute, services: Services): void {
  const { database, settings, workers } = services;
  jobRoutes(route, services);

  route('GET health/', PUBLIC, async () => {
    await sql`select 1`.execute(database.read).catch(() => {
      throw new ApiError(503, 'database_unavailable');
    });
    if (!workers.isWell()) throw new ApiError(503, 'workers_unavailable');
    return { status: 'ok' as const, version: VERSION, api_version: API_VERSION };
  });

  route(
    'GET system/status/',
    { permission: ['all_countries'], reach: 'global' },
    async ({ actor }) => ({
      data: { ...(await readStatus(database.read, settings, actor)), jobs: await workers.list() },
    }),
  );

  route('GET openapi.json', PUBLIC, ({ request }) => ({ ...request.server.swagger() }));
}
