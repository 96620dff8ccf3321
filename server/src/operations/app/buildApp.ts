import { LIMITS } from '@amc-portal/shared-sdk/contract';
import Fastify, { LogController } from 'fastify';
import type { FastifyInstance } from 'fastify';
import {
  authenticate,
  createLastUses,
  holdBackWithoutApp,
  startPasswordJudge,
} from '../../accounts';
import { dependentYears } from '../../consumption';
import {
  createRouter,
  FileQueue,
  handleError,
  loadMessages,
  setUpApi,
  startWorkers,
  ZOD_SCHEMAS,
} from '../../platform';
import type { Database, Paths, Settings } from '../../platform';
import { ensureCountry, isoCountry, loadReference, tableStores } from '../../reference';
import { currentPortal } from '../hosting/currentPortal';
import { hostWeb } from '../hosting/hostWeb';
import { addSecurityHeaders } from '../hosting/securityHeaders';
import { VERSION } from '../system/version';
import { runInBackground } from './background';
import { dropForwardedPorts } from './dropForwardedPorts';
import { FEATURES } from './features';
import type { AppServices } from './features';
import { backgroundJobs } from './jobs';
import { MESSAGES } from './messages';
import { weighTask } from './weighTask';

/** The portal on a prepared database, not yet listening. Closing it closes the database. */
export async function buildApp(
  settings: Settings,
  paths: Paths,
  database: Database,
): Promise<FastifyInstance> {
  loadMessages(MESSAGES);
  const app = Fastify({
    logger: {
      level: settings.logLevel,
      // The logger's own stream would end the process when it cannot write.
      stream: process.stdout,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: LIMITS.jsonBytes,
    schemaController: ZOD_SCHEMAS,
    frameworkErrors: handleError,
  });
  const portal = currentPortal(settings.portalJson, paths.webRoot, app.log);
  const services: AppServices = {
    settings,
    paths,
    database,
    workers: startWorkers({
      buildDir: paths.buildDir,
      settings,
      database,
      weigh: (task) => weighTask(database.read, task),
    }),
    passwords: startPasswordJudge(paths.buildDir),
    referenceOf: (editionId) => loadReference(database.read, editionId),
    countries: { assertKnown: (iso3) => void isoCountry(iso3, 'country'), ensure: ensureCountry },
    years: dependentYears,
    storeOf: tableStores(dependentYears),
  };
  const lastUses = createLastUses(database);
  const stopJobs = runInBackground(backgroundJobs(services, lastUses, app.log), app.log);
  app.addHook('onClose', async () => {
    await stopJobs();
    await services.workers.close();
    await services.passwords.close();
    await database.close();
  });

  dropForwardedPorts(app);
  await addSecurityHeaders(app, settings, portal);
  await setUpApi(app, VERSION);
  const files = new FileQueue(settings.dataDir);
  await files.removeLeftovers();
  const route = createRouter(app, { database, files }, async (request) =>
    holdBackWithoutApp(database.read, await authenticate(database.read, request, lastUses)),
  );
  for (const addRoutes of FEATURES) addRoutes(route, services);
  await hostWeb(app, paths.webRoot, settings, portal);
  await app.ready();
  return app;
}
