import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { createMemory } from '../../results/charts/remember';
import { createTestDatabase } from '../../testing/testDatabase';
import { until } from '../../testing/until';
import { migrate } from '../database/migrate';
import { openDatabase } from '../database/openDatabase';
import { readSettings } from '../settings/settings';
import { currentCaller } from './caller';
import { admit } from './lanes';
import { jobLimits } from './limits';
import { startWorkers } from './pool';

const buildDir = join(String(process.env.AMC_TEST_BUILD_DIR), 'hanging');
const NEVER = Infinity;
const owner = 'user 1';
let storage, settings, database, workers, usual;
const limits = {};

beforeAll(async () => {
  await build({
    entryPoints: { worker: join(__dirname, '../../testing/testWorker.ts') },
    outdir: buildDir,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['better-sqlite3', 'pg', 'i18next'],
  });
  storage = await createTestDatabase();
  settings = readSettings(storage.environment);
  database = openDatabase(settings);
  await migrate(database);
  usual = { ...jobLimits(settings), smallMs: NEVER, graceMs: 0 };
  workers = start(buildDir);
});
beforeEach(() => Object.assign(limits, usual));
afterAll(async () => {
  await workers.close();
  await database.close();
  await storage.drop();
});

function start(folder) {
  Object.assign(limits, usual);
  const weigh = async ({ input }) => ({ lane: 'reads', weight: 0, lockKey: null, ...input.demand });
  return startWorkers({ buildDir: folder, settings, database, weigh, limits });
}

function begin(task, demand = {}, on = workers) {
  const key = randomUUID();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const name = { owner, jobId: key };
  const view = async () => (await on.list(name))[0];
  const caller = { ...name, hasLeft: () => false };
  return {
    name,
    view,
    outcome: currentCaller
      .run(caller, () => on.run(task, { key, gate, demand }))
      .then(
        () => 'done',
        ({ status, code }) => `${status} ${code}`,
      ),
    hanging: () => until(async () => (await view())?.rows === 7),
    goOn: () => Atomics.store(gate, 0, 1),
    isStored: async () =>
      (await database.read.selectFrom('attempts').select('key').where('key', '=', key).execute())
        .length === 1,
  };
}

const FULL = { lane: 'large', weight: 1 };

it('ends a hanging job at its deadline, rolls it back, and frees the writer', async () => {
  const job = begin('hangBeforeCommit');
  await job.hanging();
  limits.runMs = 0;
  expect(await job.outcome).toBe('503 job_too_slow');
  limits.runMs = NEVER;
  expect(await begin('save').outcome).toBe('done');
  expect(await job.isStored()).toBe(false);
});

it('never commits after a cancel, even if the job gets that far', async () => {
  limits.graceMs = NEVER;
  const job = begin('hangBeforeCommit');
  await job.hanging();
  await workers.cancel(job.name);
  job.goOn();
  expect(await job.outcome).toBe('409 job_cancelled');
  expect(await job.isStored()).toBe(false);
});

it('reports a success where the commit came before the cancel', async () => {
  const job = begin('hangAfterCommit');
  await job.hanging();
  await workers.cancel(job.name);
  expect(await job.view()).toMatchObject({ can_cancel: false });
  job.goOn();
  expect(await job.outcome).toBe('done');
  expect(await job.isStored()).toBe(true);
});

it('does not say that nothing was stored where the deadline came after a commit', async () => {
  const job = begin('hangAfterCommit');
  await job.hanging();
  limits.runMs = 0;
  expect(await job.outcome).toBe('503 job_unconfirmed');
});

it('ends the heaviest job alone when memory runs out', async () => {
  const [light, heavy] = [begin('hang'), begin('hang', FULL)];
  await Promise.all([light.hanging(), heavy.hanging()]);
  limits.memoryBytes = 0;
  expect(await heavy.outcome).toBe('503 job_too_large');
  limits.memoryBytes = NEVER;
  light.goOn();
  expect(await light.outcome).toBe('done');
});

it('runs one job of full size at a time, and refuses those that it cannot queue', async () => {
  limits.largeJobs = { all: 20, perOwner: 2 };
  const [first, second] = [begin('hang', FULL), begin('hang', FULL)];
  await first.hanging();
  expect(await second.view()).toMatchObject({ stage: 'waiting' });
  expect(await begin('save', FULL).outcome).toBe('429 server_busy');
  expect(await begin('save').outcome).toBe('done');
  limits.waitMs = 0;
  expect(await second.outcome).toBe('429 server_busy');
  first.goOn();
  expect(await first.outcome).toBe('done');
});

it('takes jobs that turn out to be long out of the way of small ones, and stores each once', async () => {
  limits.widths = { ...usual.widths, reads: 1, large: 1 };
  const [first, second, small] = [begin('hang'), begin('hangBeforeCommit'), begin('save')];
  await first.hanging();
  expect(workers.isWell()).toBe(true);
  limits.stalledMs = 0;
  expect(workers.isWell()).toBe(false);

  limits.smallMs = 0;
  await until(async () => (await second.view()).lane === 'large');
  limits.smallMs = NEVER;
  expect(await small.outcome).toBe('done');
  expect(await first.view()).toMatchObject({ lane: 'large', stage: 'calculating' });
  first.goOn();
  second.goOn();
  expect([await first.outcome, await second.outcome]).toEqual(['done', 'done']);
  expect(await second.isStored()).toBe(true);
});

it('does not give work that requests share to the one who asked first', async () => {
  const first = { owner, jobId: null, hasLeft: () => true };
  const work = async () => ({ caller: currentCaller.getStore() });
  const answer = await currentCaller.run(first, () => createMemory()({}, [], 'question', work));
  expect(answer).toEqual({ caller: undefined });
});

it('is not well while its threads cannot start', async () => {
  const broken = start(join(buildDir, 'missing'));
  expect(await begin('save', {}, broken).outcome).toBe('503 workers_unavailable');
  expect(broken.isWell()).toBe(false);
  await broken.close();
});

it('lets only a light job pass a heavy one that waits', () => {
  const large = (weight) => ({ lane: 'large', weight, lockKey: null });
  const admitted = admit([large(1), large(0.5), large(0.1)], [large(0.5)], usual.widths);
  expect(admitted).toEqual([large(0.1)]);
});
