import { hasPostgres, Postgres } from '@amc-portal/tooling/Postgres';
import { expect, test } from '@playwright/test';
import { startCentralNginx } from './centralNginx';
import { MailServer } from './MailServer';
import { hasNginx, type Nginx } from './Nginx';
import { Portal } from './Portal';

/** Two server processes on one PostgreSQL and one mail server, behind nginx. */
export interface Cluster {
  postgres: Postgres;
  databaseUrl: string;
  mail: MailServer;
  /** PostgreSQL knows each one's connections by its index, as their `application_name`. */
  portals: [Portal, Portal];
  nginx: Nginx;
}

/** One cluster for the tests of a file, which then run in order. Give each test its own country. */
export function setUpCluster(): Cluster {
  test.skip(!process.env.CI && !(hasNginx && hasPostgres), 'needs nginx and PostgreSQL');
  test.describe.configure({ mode: 'default' });
  const cluster = {} as Cluster;
  const started: Portal[] = [];

  async function startPortal(index: number): Promise<Portal> {
    started[index] = await Portal.start({
      DATABASE_URL: `${cluster.databaseUrl}?application_name=${index}`,
      SMTP_URL: cluster.mail.url,
      AMC_SECRET: 'the one secret of all the processes',
      AMC_TRUST_PROXY: '127.0.0.1',
    });
    return started[index];
  }

  test.beforeAll(async () => {
    cluster.postgres = await Postgres.start();
    cluster.databaseUrl = await cluster.postgres.createDatabase();
    cluster.mail = await MailServer.start();
    const starts = [startPortal(0), startPortal(1)] as const;
    await Promise.allSettled(starts);
    cluster.portals = await Promise.all(starts);
    cluster.nginx = await startCentralNginx(cluster.portals);
  });

  test.afterEach(async () => {
    const { status, expectedStatus } = test.info();
    if (status !== expectedStatus) {
      for (const one of started) await test.info().attach('server output', { body: one.output() });
    }
    expect(started.map((one) => one.pid())).not.toContain(undefined);
  });

  test.afterAll(async () => {
    await cluster.nginx?.stop();
    await Promise.all(started.map((one) => one.dispose()));
    await cluster.mail?.stop();
    await cluster.postgres?.dispose();
  });
  return cluster;
}
