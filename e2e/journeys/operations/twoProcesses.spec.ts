import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { ADMIN_PASSWORD, signIn } from '../../support';
import { callPortal } from '../../support/callPortal';
import { setUpCluster } from '../../support/Cluster';
import { uniformSales } from '../../support/uniformSales';
import { addUser, mailsWaiting, setDose, storedFor, tokensFrom, upload } from './steps';

// A call goes straight to a process where it matters which one answers, and else through nginx.
const cluster = setUpCluster();
let one, other, nginx, token;

test.beforeAll(async () => {
  ({ nginx } = cluster);
  [one, other] = cluster.portals;
  token = (await tokensFrom(nginx)).access;
});

const outcomesOf = async (calls) => (await Promise.all(calls)).map(({ outcome }) => outcome).sort();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function codeMailedTo(email) {
  await expect.poll(() => cluster.mail.mailsTo(email)).toHaveLength(1);
  return cluster.mail.mailsTo(email)[0].code;
}

test('two processes that start at once fill an empty database once', async () => {
  for (const list of ['GET auth/user-list/', 'GET data-upload/edition-list/'] as const) {
    expect((await callPortal(nginx, list, { token })).body.count).toBe(1);
  }
});

test('a browser signs in and renews while the processes take turns', async ({ page, context }) => {
  await page.goto(nginx.url);
  await signIn(page);
  await page.goto('about:blank');
  await context.addCookies([{ name: 'access_token', value: 'expired', url: nginx.url }]);
  const renewal = page.waitForResponse(/token-refresh/);
  await page.goto(`${nginx.url}/administration/user`);

  expect((await renewal).status()).toBe(200);
  await expect(page.getByRole('row', { name: /admin@example.org/ })).toBeVisible();
  for (const portal of cluster.portals) expect(portal.output()).toContain('"path":"/api/v1/auth/');
});

test('a sign-in on one process is renewed and ended on the other', async () => {
  const profileAt = (site, token) => callPortal(site, 'GET auth/userprofile-detail/', { token });
  const { access, refresh } = await tokensFrom(one);
  const renewAt = (site) => callPortal(site, 'POST auth/token-refresh/', { body: { refresh } });
  const renewed = (await renewAt(other)).body.access;
  const uses = () => outcomesOf([profileAt(other, access), profileAt(one, renewed), renewAt(one)]);
  expect(await uses()).toEqual(['200', '200', '200']);

  await callPortal(other, 'POST auth/user-logout/', { token: renewed, body: {} });
  expect(await uses()).toEqual(times(3, () => '401 session_expired'));
});

test('a two-step code that reaches both processes at once works once', async () => {
  const [email, password] = ['two-step@example.org', ADMIN_PASSWORD];
  await addUser(nginx, token, email, password);
  const own = (await tokensFrom(nginx, email)).access;
  await callPortal(one, 'POST auth/user-change-2fa-status/', { token: own, body: { password } });
  const login = await callPortal(other, 'POST auth/user-login/', { body: { email, password } });
  const body = { challenge: login.body.challenge, otp: await codeMailedTo(email) };

  const tries = cluster.portals.map((site) =>
    callPortal(site, 'POST auth/user-login-2fa-verify-otp/', { body }),
  );
  expect(await outcomesOf(tries)).toEqual(['200', '422 code_wrong']);
});

test('a password reset may change process at each step', async () => {
  const email = 'reset@example.org';
  await addUser(nginx, token, email, 'lantern quince harbour');
  const askAt = (site) =>
    callPortal(site, 'POST auth/user-password-reset-send-otp/', { body: { email } });
  expect(await outcomesOf([askAt(one), askAt(other)])).toEqual(['200', '429 too_often']);
  const traded = await callPortal(other, 'POST auth/user-password-reset-verify-otp/', {
    body: { email, otp: await codeMailedTo(email) },
  });
  const body = { proof: traded.body.proof, password: ADMIN_PASSWORD };

  expect((await callPortal(one, 'POST auth/user-reset-password/', { body })).outcome).toBe('200');
  expect((await callPortal(other, 'POST auth/user-reset-password/', { body })).outcome).toMatch(
    /^422/,
  );
  expect(await tokensFrom(other, email)).toHaveProperty('access');
});

test('the processes allow ten wrong passwords between them', async () => {
  const body = { email: 'forgetful@example.org', password: 'not the right one' };
  const tries = times(14, () => callPortal(nginx, 'POST auth/user-login/', { body }));
  expect(await outcomesOf(tries)).toEqual([
    ...times(10, () => '401 credentials_wrong'),
    ...times(4, () => '429 too_often'),
  ]);
});

test('each mail is sent once', async () => {
  const emails = times(20, (index) => `invited-${index}@example.org`);
  await Promise.all(emails.map((email) => addUser(nginx, token, email)));
  await expect.poll(() => mailsWaiting(nginx, token)).toBe(0);
  expect(emails.map((email) => cluster.mail.mailsTo(email).length)).toEqual(times(20, () => 1));
});

test('a file that reaches both processes at once is stored once, and both serve it', async () => {
  const file = uniformSales('twice', 'BTN', [2022, 2023], 200);
  const answers = await Promise.all(cluster.portals.map((at) => upload(at, token, 'BTN', file)));
  expect(await outcomesOf(answers)).toEqual(['200', '409 file_already_stored']);

  const { id } = answers.find(({ outcome }) => outcome === '200').body.data;
  for (const site of cluster.portals) {
    const stored = await storedFor(site, token, 'BTN');
    expect(stored).toEqual({ uploads: 1, logged: 1, rows: 400, ddd: 4000 });
    const copy = await fetch(`${site.url}/api/v1/aggregate-data/upload-file/${id}/`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(await copy.text()).toBe(await file.text());
  }
});

test('a slow upload that is refused leaves the connection fit for the next call', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  async function sendSlowly() {
    const call = request(`${nginx.url}/api/v1/aggregate-data/create/`, {
      agent,
      method: 'POST',
      headers: { 'content-type': 'multipart/form-data; boundary=b', 'content-length': 4 },
    });
    const answered = once(call, 'response');
    call.write('--');
    await sleep(300);
    call.end('b\n');
    const [response] = await answered;
    await once(response.resume(), 'end');
    return [response.statusCode, call.reusedSocket];
  }
  expect(await sendSlowly()).toEqual([401, false]);
  expect(await sendSlowly()).toEqual([401, true]);
  agent.destroy();
});

test('a reference change on one process shows in the charts and imports of both', async () => {
  const country = 'LKA';
  const query = { input_country: country, level: '5' };
  const chartAt = async (site) =>
    (await callPortal(site, 'GET aggregate-data/atc/', { token, query })).body.atc_data;
  const uploadAt = (site, name) =>
    upload(site, token, country, uniformSales(name + site.port, country, [2023], 5));
  async function expectCharts(name, ddd) {
    await expect.poll(() => chartAt(nginx)).toMatchObject([{ name, ddd: expect.closeTo(ddd) }]);
    for (const site of cluster.portals) {
      expect(await chartAt(site)).toMatchObject([{ name, ddd: expect.closeTo(ddd) }]);
    }
  }
  // Whatever a process or its threads keep in memory is filled before the change.
  for (const site of cluster.portals) await uploadAt(site, 'before');
  await expectCharts('amoxicillin', 100);

  // A package of 15 g is now 15 doses.
  expect(await setDose(one, token, 1)).toBe('200');
  await expectCharts('amoxicillin', 150);

  const names = await callPortal(other, 'GET data-upload/atc-data-list/', {
    token,
    query: { search: 'J01CA04' },
  });
  const renaming = { token, id: names.body.results[0].id, body: { name: 'renamed' } };
  await callPortal(other, 'PUT data-upload/atc-data-update/{id}/', renaming);
  await expectCharts('renamed', 150);

  for (const site of cluster.portals) await uploadAt(site, 'after');
  await expectCharts('renamed', 300);
});
