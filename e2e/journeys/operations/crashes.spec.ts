import { query } from '@amc-portal/tooling/Postgres';
import { expect, test } from '@playwright/test';
import { callPortal } from '../../support/callPortal';
import { setUpCluster } from '../../support/Cluster';
import { blockWrites } from '../../support/blockWrites';
import { DDD_PER_ROW, uniformSales } from '../../support/uniformSales';
import { Load, ROWS_PER_UPLOAD } from './Load';
import { addUser, mailsWaiting, setDose, storedFor, tokensFrom, upload } from './steps';

const NO_DATABASE = '503 database_unavailable';
const NO_PROCESS = '503 server_unavailable';
const UNCONFIRMED = '503 change_unconfirmed';

const cluster = setUpCluster();
let nginx, postgres, token, load;

test.beforeAll(async () => {
  ({ nginx, postgres } = cluster);
  token = (await tokensFrom(nginx)).access;
});

test.afterEach(() => load?.stop());

const outcomesOf = (calls) => [...new Set(calls.map(({ outcome }) => outcome))].sort();
const dddOf = async (country) => (await storedFor(nginx, token, country)).ddd;

async function startLoad(country) {
  await callPortal(nginx, 'POST auth/admin-country-create/', { token, body: { iso3: country } });
  load = new Load(nginx, token, country);
  await load.until('200');
}

/** The log entry comes last, so the import that waits here has written all its rows. */
async function holdAnImport() {
  const block = await blockWrites(cluster.databaseUrl, 'activity');
  return { ...block, portal: cluster.portals[await block.waitForWriterOf('source_rows')] };
}

async function expectNothingLost(country) {
  await load.stop();
  const stored = await query(
    cluster.databaseUrl,
    `select files.name from uploads join files on files.id = file_id where country = '${country}'
      union all select email from users`,
  );
  const names = new Set(stored.map(({ name }) => name));
  const changes = load.calls.filter(({ kind }) => kind !== 'read');
  const kept = changes.filter(({ name }) => names.has(name));
  expect(outcomesOf(changes.filter((call) => !kept.includes(call)))).not.toContain('200');
  expect(outcomesOf(kept)).not.toContain(NO_DATABASE);

  const uploads = kept.filter(({ kind }) => kind === 'upload').length;
  const rows = uploads * ROWS_PER_UPLOAD;
  const whole = { uploads, logged: uploads, rows, ddd: rows * DDD_PER_ROW };
  expect(await storedFor(nginx, token, country)).toEqual(whole);

  // This stands for the two minutes after which a mail whose sender vanished is tried again.
  await query(cluster.databaseUrl, 'update mail_queue set next_attempt_at = created_at');
  await expect.poll(() => mailsWaiting(nginx, token)).toBe(0);
  const invitations = changes.filter(({ kind }) => kind === 'invitation');
  expect(invitations.filter(({ name }) => cluster.mail.mailsTo(name).length > 0)).toEqual(
    invitations.filter((call) => kept.includes(call)),
  );
}

test('killing a process under load loses nothing that was acknowledged', async () => {
  await startLoad('BTN');
  const held = await holdAnImport();
  await held.portal.kill();
  await held.release();
  await load.until('200');
  await held.portal.restart();

  // Then the other one, at whatever it is doing.
  const other = cluster.portals.find((portal) => portal !== held.portal);
  await other.kill();
  await load.until('200');
  await other.restart();

  await expectNothingLost('BTN');
  expect(outcomesOf(load.calls)).toEqual(['200', NO_PROCESS]);
  expect(outcomesOf(load.calls.filter(({ kind }) => kind === 'read'))).toEqual(['200']);
});

test('crashing the database under load loses nothing that was acknowledged', async () => {
  async function crashAndResume() {
    await postgres.stop('immediate');
    await load.until(NO_DATABASE);
    expect((await callPortal(nginx, 'GET health/')).outcome).toBe(NO_DATABASE);
    await postgres.resume();
    await load.until('200');
  }
  await startLoad('LKA');
  const held = await holdAnImport();
  await crashAndResume();
  await held.release();
  // Then at whatever it is doing.
  await crashAndResume();

  await expectNothingLost('LKA');
  expect(outcomesOf(load.calls).filter((one) => one !== UNCONFIRMED)).toEqual(['200', NO_DATABASE]);
});

test('a mail that leaves while the database is down is not sent again', async () => {
  const email = 'once@example.org';
  const failuresOf = (portal) => portal.output().split('"job":"mail"').length;
  const failuresAtCrash = new Promise<number[]>((resolve) => {
    cluster.mail.beforeConfirming = async ({ to }) => {
      if (!to.includes(email)) return;
      cluster.mail.beforeConfirming = undefined;
      await postgres.stop();
      resolve(cluster.portals.map(failuresOf));
    };
  });
  await addUser(nginx, token, email);
  // The sender's next failure is that of striking the mail from the queue.
  for (const [index, before] of (await failuresAtCrash).entries()) {
    await expect.poll(() => failuresOf(cluster.portals[index])).toBeGreaterThan(before);
  }
  await postgres.resume();

  await expect.poll(() => mailsWaiting(nginx, token)).toBe(0);
  expect(cluster.mail.mailsTo(email)).toHaveLength(1);
});

test('a recalculation outlives the database and the process that began it', async () => {
  await upload(nginx, token, 'MDV', uniformSales('sales', 'MDV', [2022, 2023], 50));
  async function holdRecalculation(grams) {
    const block = await blockWrites(cluster.databaseUrl, 'summary_lines');
    // The call waits for the recalculation, so a kill may cut it off.
    const change = setDose(nginx, token, grams);
    return {
      ...block,
      change,
      portal: cluster.portals[await block.waitForWriterOf('source_rows')],
    };
  }

  // 100 packages of 15 g: 1,500 doses of 1 g, and 500 of 3 g.
  const first = await holdRecalculation(1);
  await postgres.stop();
  await first.release();
  expect(await first.change).toBe('200');
  await postgres.resume();
  await expect.poll(() => dddOf('MDV')).toBe(1500);

  const second = await holdRecalculation(3);
  await second.portal.kill();
  await Promise.all([second.release(), second.change]);
  await expect.poll(() => dddOf('MDV')).toBe(500);
  await second.portal.restart();
});
