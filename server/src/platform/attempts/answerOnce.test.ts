import { randomUUID } from 'node:crypto';
import { buildApp } from '../../operations/app/buildApp';
import { createTestClient } from '../../testing/testClient';
import { about, readTotal, TYPED_AMOXICILLIN } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { change } from '../activity/change';
import { openDatabase } from '../database/openDatabase';
import { ApiError } from '../errors/ApiError';
import { answerOnce } from './answerOnce';
import { AttemptKey } from './AttemptKey';

const portal = setUpTestPortal();

const post = (client, path, payload, key?: string) =>
  client.send('POST', path, { payload, headers: key ? { 'idempotency-key': key } : {} });
const addContact = (name, key?: string, client = portal.admin) =>
  post(client, 'resources/contact-create/', { name }, key);
const count = async (list, search) => (await portal.admin.get(list, { search })).body.count;
const contacts = (name) => count('resources/contact-list/', name);
// 7 packages of 10 DDD. A worker stores it.
const enter = (country, key, client = portal.admin) =>
  post(
    client,
    'glass-data/glass-form-create/',
    { ...TYPED_AMOXICILLIN, country, year: 2023, sector: 'PUB', total_packages: 7 },
    key,
  );
const dddOf = async (country) => (await readTotal(portal.admin, country, 2023)).ddd;

test('a repeated key gets the first reply; a new key, or none, makes a record', async () => {
  const key = randomUUID();
  const first = await addContact('Asha', key);
  expect(await addContact('Asha', key)).toMatchObject({ status: 200, body: first.body });
  expect(await contacts('Asha')).toBe(1);

  await addContact('Asha', randomUUID());
  await addContact('Asha');
  await addContact('Asha');
  expect(await contacts('Asha')).toBe(4);
});

test("a key is one user's, and names one request", async () => {
  const key = randomUUID();
  await addContact('Bina', key);
  await addContact('Bina', key, await portal.addUser({ role: 'Administrator' }));
  expect(await contacts('Bina')).toBe(2);

  expect((await addContact('Chet', key)).body.code).toBe('idempotency_key_reused');
  expect((await addContact('Chet', '1')).body.code).toBe('idempotency_key_invalid');
  expect(await contacts('Chet')).toBe(0);
});

test('an entry that reaches two servers at once counts once', async () => {
  const { settings, admin } = portal;
  const paths = { buildDir: String(process.env.AMC_TEST_BUILD_DIR), webRoot: process.cwd() };
  const second = await buildApp(settings, paths, openDatabase(settings));
  const key = randomUUID();
  const clients = [admin, { ...admin, ...createTestClient(second, admin.token.access) }];
  const replies = await Promise.all(clients.map((client) => enter('NPL', key, client)));
  await second.close();

  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(replies[0].body).toEqual(replies[1].body);
  expect(await dddOf('NPL')).toEqual(about(70));
});

test('a form is stored once, and its file is part of the request', async () => {
  const key = randomUUID();
  const upload = (content) => {
    const form = new FormData();
    form.append('name', 'Guide');
    form.append('file', new File([content], 'guide.txt'));
    return post(portal.admin, 'resources/file-upload/', form, key);
  };
  const statuses = [await upload('a'), await upload('a'), await upload('b')].map((r) => r.status);
  expect(statuses).toEqual([200, 200, 422]);
  expect(await count('resources/list/', 'Guide')).toBe(1);
});

test("a supplier's link is given again, and neither it nor the key is stored", async () => {
  const source = await portal.admin.post('sources/create/', { country: 'BTN', name: 'Depot' });
  const key = randomUUID();
  const give = async () =>
    (await post(portal.admin, `sources/link-create/${source.body.data.id}/`, {}, key)).body.data
      .url;
  const url = await give();
  expect(await give()).toBe(url);

  const rows = await portal.database.read.selectFrom('attempts').selectAll().execute();
  const decoded = rows.map((row) => Buffer.from(row.sealed_reply ?? '', 'base64').toString());
  const stored = JSON.stringify([rows, decoded]);
  expect(stored).not.toContain(url.slice(-20));
  expect(stored).not.toContain(key);
});

describe('work that commits and then fails', () => {
  async function sendTwice(failure: Error) {
    const { database, app } = portal;
    const key = new AttemptKey('user 1', randomUUID());
    let commits = 0;
    const send = () =>
      answerOnce({ database, log: app.log }, key, {}, async () => {
        await change(database, null, async ({ log }) =>
          log({ kind: 'contact', action: 'create', subject: 'Any', country: null }),
        );
        commits++;
        throw failure;
      }).catch((error) => error.message);
    return { outcomes: [await send(), await send()], commits };
  }

  test('is not repeated after a crash, and the caller learns that it was saved', async () => {
    expect(await sendTwice(new Error('crash'))).toEqual({
      outcomes: ['crash', 'already_saved'],
      commits: 1,
    });
  });

  test('is not called saved if it only logged a refusal', async () => {
    const { outcomes } = await sendTwice(new ApiError(403, 'not_permitted'));
    expect(outcomes).toEqual(['not_permitted', 'not_permitted']);
  });
});
