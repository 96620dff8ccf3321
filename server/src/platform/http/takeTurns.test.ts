import { setImmediate as nextTurn } from 'node:timers/promises';
import { takeTurns } from './takeTurns';

test('starts calls in order, one in a turn, also those that come meanwhile', async () => {
  const inTurn = takeTurns();
  const started: string[] = [];
  inTurn(() => started.push('a'));
  inTurn(() => {
    started.push('b');
    inTurn(() => started.push('c'));
  });

  const turns = [];
  for (let turn = 0; turn < 4; turn += 1) turns.push(await nextTurn().then(() => started.join('')));
  expect(turns).toEqual(['a', 'ab', 'abc', 'abc']);
});
