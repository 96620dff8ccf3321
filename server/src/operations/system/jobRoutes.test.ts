import { randomUUID } from 'node:crypto';
import { readdir, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { LIMITS, MIB } from '@amc-portal/shared-sdk/contract';
import { FileQueue } from '../../platform/http/FileQueue';
import { lockCountry } from '../../reference';
import { createTestClient } from '../../testing/testClient';
import { AMOXICILLIN, salesFile } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { until } from '../../testing/until';
import { openDatabase } from '../../platform';
import { buildApp } from '../app/buildApp';
import { weighTask } from '../app/weighTask';

const UPLOAD = 'aggregate-data/create/';
const ROWS = [{ ...AMOXICILLIN, LEVEL: 'T', PACKAGES: 10 }];
const IS_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);
const portal = setUpTestPortal();
let url;

beforeAll(async () => {
  url = await portal.app.listen({ host: '127.0.0.1', port: 0 });
});
afterEach(() => jest.restoreAllMocks());

const manager = (country) => portal.addUser({ role: 'Data Manager', country });
const allJobs = async () => (await portal.admin.get('system/status/')).body.data.jobs;
const progress = async (client, id) => (await client.get(`jobs/progress/${id}/`)).body.data;
const uploadsOf = (country) =>
  portal.database.read.selectFrom('uploads').select('id').where('country', '=', country).execute();

function formOf(country, { padding = '', dry_run = false } = {}) {
  const form = new FormData();
  form.append('country', country);
  form.append('dry_run', String(dry_run));
  form.append('aggregated_file', new File([salesFile(country, ROWS), padding], 'sales.csv'));
  return form;
}

const upload = (client, country, { headers, ...options } = {}) =>
  client.send('POST', UPLOAD, { payload: formOf(country, options), headers });

/** Stands for long imports: it holds these countries' locks, or SQLite's one writer. */
async function whileLocked(countries, work) {
  return portal.database.write(async (trx) => {
    for (const country of countries) await lockCountry(trx, country);
    return work();
  });
}

it('answers small jobs while large ones run and changes wait for them', async () => {
  const [kenyan, ghanaian, other] = await Promise.all(['KEN', 'GHA', 'NPL'].map(manager));
  const padding = `\n${' '.repeat(MIB / 64)}`.repeat(140);
  const replies = await whileLocked(['KEN', 'GHA'], async () => {
    const held = [upload(kenyan, 'KEN', { padding }), upload(ghanaian, 'GHA', { padding })];
    await until(
      async () => (await allJobs()).filter(({ stage }) => stage === 'blocked').length > 1,
    );
    held.push(...[1, 2, 3].map(() => upload(kenyan, 'KEN')));
    await until(
      async () => (await allJobs()).filter(({ stage }) => stage === 'waiting').length > 1,
    );

    expect((await upload(other, 'NPL', { dry_run: true })).body.data.rows).toBe(1);
    if (IS_POSTGRES) expect((await upload(other, 'NPL')).status).toBe(200);
    expect((await portal.anonymous.get('health/')).status).toBe(200);
    const lanes = (await allJobs()).map(({ task, lane }) => `${task} ${lane}`);
    expect(lanes).toEqual([
      ...Array(2).fill('importUpload large'),
      ...Array(3).fill('importUpload changes'),
    ]);
    return held;
  });
  await Promise.all(replies);
  expect(await uploadsOf('GHA')).toHaveLength(1);
  expect(await allJobs()).toEqual([]);
});

it('weighs a held file as it does a sent one', async () => {
  const aggregated_file = new File([new Uint8Array(MIB)], 'sales.xlsx');
  const held = await portal.admin.postForm('aggregate-data/hold-file/', {
    country: 'KEN',
    aggregated_file,
  });
  const task = { name: 'importUpload', input: { file: { handle: held.body.data.id } }, files: [] };
  expect(await weighTask(portal.database.read, task)).toMatchObject({
    lane: 'large',
    weight: 0.08,
  });
});

it('shows a job to its owner, who alone can cancel it, through any server', async () => {
  const [user, colleague] = [await manager('BTN'), await manager('BTN')];
  const paths = {
    buildDir: process.env.AMC_TEST_BUILD_DIR,
    webRoot: join(__dirname, '../../../..'),
  };
  const second =
    IS_POSTGRES && (await buildApp(portal.settings, paths, openDatabase(portal.settings)));
  const through = ({ token }) => createTestClient(second || portal.app, token.access);
  const headers = { 'x-job-id': 'mine', 'idempotency-key': randomUUID() };

  await whileLocked(['BTN'], async () => {
    const reply = upload(user, 'BTN', { headers });
    await until(async () => (await progress(through(user), 'mine'))?.stage === 'blocked');
    for (const stranger of [colleague, portal.admin]) {
      expect(await progress(through(stranger), 'mine')).toBeNull();
      expect((await through(stranger).post('jobs/cancel/mine/')).body.data).toBeNull();
    }
    expect(await progress(user, 'mine')).toMatchObject({ can_cancel: true });
    await through(user).post('jobs/cancel/mine/');
    expect(await reply).toMatchObject({ status: 409, body: { code: 'job_cancelled' } });
  });
  await until(async () => (await progress(through(user), 'mine')) === null);
  await second?.close?.();
  expect(await uploadsOf('BTN')).toEqual([]);
  expect((await upload(user, 'BTN', { headers })).status).toBe(200);
});

it('stops a job whose caller has left, and stores the retry once', async () => {
  const user = await manager('FJI');
  const headers = { 'x-job-id': 'left', 'idempotency-key': randomUUID() };
  await whileLocked(['FJI'], async () => {
    const leaving = new AbortController();
    const reply = fetch(`${url}/api/v1/${UPLOAD}`, {
      method: 'POST',
      body: formOf('FJI'),
      headers: { ...headers, authorization: `Bearer ${user.token.access}` },
      signal: leaving.signal,
    });
    await until(async () => (await progress(user, 'left'))?.stage === 'blocked');
    leaving.abort();
    await expect(reply).rejects.toThrow();
    await until(async () => (await progress(user, 'left')) === null);
  });
  expect(await uploadsOf('FJI')).toEqual([]);
  const retry = await upload(user, 'FJI', { headers });
  expect(retry.status).toBe(200);
  expect((await upload(user, 'FJI', { headers })).body).toEqual(retry.body);
  expect(await uploadsOf('FJI')).toHaveLength(1);
});

describe('the queue of files', () => {
  /** Every file that the queue opens from now on. */
  function watchFiles() {
    const files = [];
    const { placeFor } = FileQueue.prototype;
    jest.spyOn(FileQueue.prototype, 'placeFor').mockImplementation(function (owner) {
      const place = placeFor.call(this, owner);
      return { ...place, open: async () => files[files.push(await place.open()) - 1] };
    });
    return files;
  }

  /** Announces a file of 50 MiB, and sends its first line. */
  function beginSending({ token }) {
    const headers = {
      authorization: `Bearer ${token.access}`,
      'content-type': 'multipart/form-data; boundary=b',
      'content-length': LIMITS.fileBytes + 200,
    };
    const sending = request(`${url}/api/v1/${UPLOAD}`, { method: 'POST', headers });
    sending.on('error', () => undefined);
    sending.write(
      '--b\r\nContent-Disposition: form-data; name="aggregated_file"; filename="a.csv"\r\n\r\nYEAR\n',
    );
    return sending;
  }

  it('takes three large files of a user and ten in all, and frees what is abandoned', async () => {
    const [a, b, c, d] = await Promise.all(Array(4).fill('PER').map(manager));
    const files = watchFiles();
    const preview = (user) => upload(user, 'PER', { dry_run: true });
    const refusal = (code) => ({ status: 429, headers: { 'retry-after': '30' }, body: { code } });

    const sendings = Array(3).fill(a).map(beginSending);
    await until(() => files.length === 3);
    expect(await preview(a)).toMatchObject(refusal('own_files_waiting'));
    expect((await preview(b)).status).toBe(200);

    sendings.push(...[b, b, b, c, c, c, d].map(beginSending));
    await until(() => files.length === 11);
    expect(await preview(d)).toMatchObject(refusal('server_busy'));
    expect(await readdir(join(portal.settings.dataDir, 'incoming'))).toEqual([]);

    for (const sending of sendings) sending.destroy();
    await until(() => files.every(({ fd }) => fd === -1));
    expect((await preview(a)).status).toBe(200);
  });

  it('frees a file that is refused, at whichever step', async () => {
    const user = await manager('CHL');
    const files = watchFiles();
    const aggregated_file = new File(['nothing'], 'a.csv');
    const statuses = [];
    for (const fields of [{ country: 'KEN' }, { country: 'CHL', year: 'x' }, { country: 'CHL' }]) {
      statuses.push((await user.postForm(UPLOAD, { ...fields, aggregated_file })).status);
    }
    const profile_pic = new File([new Uint8Array(LIMITS.pictureBytes + 1)], 'a.png');
    statuses.push((await user.postForm('auth/userprofile-picture/', { profile_pic })).status);
    expect(statuses).toEqual([403, 422, 422, 413]);
    expect(files.map(({ fd }) => fd)).toEqual([-1, -1, -1, -1]);
  });

  it('removes what a killed server left', async () => {
    const folder = join(portal.settings.dataDir, 'incoming');
    await writeFile(join(folder, 'left'), '');
    await new FileQueue(portal.settings.dataDir).removeLeftovers();
    expect(await readdir(folder)).toEqual([]);
  });
});
