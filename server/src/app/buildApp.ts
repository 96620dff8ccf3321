import { LIMITS } from '@amc-portal/shared-sdk/contract';
import Fastify, { LogController } from 'fastify';
import type { FastifyInstance } from 'fastify';
import type { Database } from '../database/database';
import { currentPortal } from '../hosting/currentPortal';
import { hostWeb } from '../hosting/hostWeb';
import { addSecurityHeaders } from '../hosting/securityHeaders';
import { handleError } from '../http/handleError';
import { createRouter } from '../http/router';
import { setUpApi } from '../http/setUpApi';
import { createReferenceCache } from '../reference/referenceCache';
import type { Settings } from '../settings/settings';
import { startWorkers } from '../workers/pool';
import { runInBackground } from './background';
import { FEATURES } from './features';
import { backgroundJobs } from './jobs';
import { logStream } from './logStream';
import type { Paths, Services } from './services';

/** The portal on a prepared database, not yet listening. Closing it closes the database. */
export async function buildApp(
  settings: Settings,
  paths: Paths,
  database: Database,
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: {
      level: settings.logLevel,
      stream: logStream(),
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: LIMITS.jsonBytes,
    frameworkErrors: handleError,
  });
  const portal = currentPortal(settings.portalJson, paths.webRoot, app.log);
  const services: Services = {
    settings,
    paths,
    database,
    workers: startWorkers(paths.buildDir, settings),
    referenceOf: createReferenceCache(database),
  };
  const stopJobs = runInBackground(backgroundJobs(services, app.log), app.log);
  app.addHook('onClose', async () => {
    await stopJobs();
    await services.workers.close();
    await database.close();
  });

  await addSecurityHeaders(app, settings, portal);
  await setUpApi(app);
  const route = createRouter(app, database);
  for (const addRoutes of FEATURES) addRoutes(route, services);
  await hostWeb(app, paths.webRoot, settings, portal);
  await app.ready();
  return app;
}
