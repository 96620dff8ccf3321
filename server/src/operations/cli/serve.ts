import type { FastifyInstance } from 'fastify';
import { checkAdminPassword } from '../../accounts';
import { limitHeapGrowth, smtpOptions } from '../../platform';
import type { Paths, Settings } from '../../platform';
import { buildApp } from '../app/buildApp';
import { connect } from '../app/connect';
import { prepareDatabase } from '../app/prepareDatabase';
import { readPortalFile } from '../hosting/portalFile';
import { checkPort, listenFailure } from './checkPort';
import { welcome } from './welcome';

const SHUTDOWN_WAIT_MS = 30_000;
const IDLE_SWEEP_MS = 100;

/** Lets running requests finish. One that outlasts the wait is cut off, and rolls back. */
function stopOnSignals(app: FastifyInstance): void {
  let isStopping = false;
  const stop = (): void => {
    if (isStopping) return;
    isStopping = true;
    app.log.info('stopping');
    setTimeout(() => process.exit(1), SHUTDOWN_WAIT_MS).unref();
    // A kept-alive connection would stay open long after its last reply.
    setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    void app.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

/** Run before the first administrator is made, whose password is printed only once. */
export async function checkStart(settings: Settings): Promise<void> {
  if (settings.portalJson) readPortalFile(settings.portalJson);
  if (settings.smtpUrl) smtpOptions(settings.smtpUrl);
  await checkPort(settings);
}

export async function serve(settings: Settings, paths: Paths, greet = welcome): Promise<void> {
  // The output may be a file on a disk that fills. Its lines are lost until there is room again.
  process.stdout.on('error', () => undefined);
  await checkStart(settings);
  const database = await connect(settings);
  await checkAdminPassword(database, settings, paths);
  const created = await prepareDatabase(database, settings);
  limitHeapGrowth();
  const app = await buildApp(settings, paths, database);
  stopOnSignals(app);
  await app.listen({ port: settings.port, host: settings.host }).catch((error: unknown) => {
    throw listenFailure(error, settings);
  });
  console.log(greet(settings, created));
}
