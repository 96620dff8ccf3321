import { cachedLines } from './lineCache';

const submission = { id: 1, revision: 1, updated_at: '2024-01-01T00:00:00.000Z' };

async function dddOf(db, changes, stored, { view = 'whole', count = 1 } = {}) {
  const read = async () => Array(count).fill({ ddd: stored });
  return (await cachedLines(db, { ...submission, ...changes }, view, read))[0].ddd;
}

test('reads again for another revision, submission, view or database', async () => {
  const db = {};
  expect(await dddOf(db, {}, 1)).toBe(1);
  expect(await dddOf(db, {}, 2)).toBe(1);
  expect(await dddOf(db, { revision: 2 }, 3)).toBe(3);
  expect(await dddOf(db, { id: 2 }, 4)).toBe(4);
  expect(await dddOf(db, { updated_at: '2024-01-02T00:00:00.000Z' }, 5)).toBe(5);
  expect(await dddOf(db, {}, 6, { view: 'coarse' })).toBe(6);
  expect(await dddOf({}, {}, 7)).toBe(7);
});

test('forgets the least recently used lines when it is full', async () => {
  const db = {};
  for (const id of [1, 2, 1, 3]) await dddOf(db, { id }, 1, { count: 200_000 });
  expect(await dddOf(db, { id: 1 }, 2)).toBe(1);
  expect(await dddOf(db, { id: 2 }, 2)).toBe(2);
});

test('reads once for callers who ask together, and does not keep a failure', async () => {
  const db = {};
  expect(await Promise.all([dddOf(db, {}, 1), dddOf(db, {}, 2)])).toEqual([1, 1]);
  const fail = () => Promise.reject(new Error('no connection'));
  await expect(cachedLines(db, submission, 'other', fail)).rejects.toThrow('no connection');
  expect(await dddOf(db, {}, 3, { view: 'other' })).toBe(3);
});

test('answers with lines that are too many to keep, or are pushed out while being read', async () => {
  const db = {};
  expect(await dddOf(db, {}, 1, { count: 500_000 })).toBe(1);
  expect(await dddOf(db, {}, 2)).toBe(2);

  let finish;
  const slow = cachedLines(db, submission, 'slow', () => new Promise((done) => (finish = done)));
  for (const id of [2, 3]) await dddOf(db, { id }, 1, { count: 300_000 });
  finish([{ ddd: 4 }]);
  expect(await slow).toMatchObject([{ ddd: 4 }]);
});
