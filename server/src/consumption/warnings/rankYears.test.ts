import { rankYears } from './rankYears';

const one = (key, effectDid, effectShare) => ({ key, effectDid, effectShare });
const keysOf = (...years) => rankYears(years).map(({ key }) => key);

test('ranks across years by DID, and keeps a cause above the total that it explains', () => {
  const latest = [one('cause', -8, -0.2), one('total', -9, -0.3), one('small', 1, 0.03)];

  expect(keysOf(latest, [one('huge', -900, -0.98), one('middling', 4, 0.4)])).toEqual([
    'huge',
    'cause',
    'total',
    'middling',
    'small',
  ]);
});

test('ranks by share where a year has no population', () => {
  expect(keysOf([one('slight', 3, 0.1)], [one('large', null, -0.9)])).toEqual(['large', 'slight']);
});
