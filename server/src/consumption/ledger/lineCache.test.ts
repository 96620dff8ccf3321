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
