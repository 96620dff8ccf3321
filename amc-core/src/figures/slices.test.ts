import { atcPrefix } from '../codes/atc';
import { coveredLine } from '../testing/builders';
import { isInScope } from './scope';
import { awareSlices, slicesOf } from './slices';

const nystatin = coveredLine({ atc5: 'A07AA02', amClass: 'ATF', aware: null });

test('ranks slices by DDD and ties by code, with a DID only where it is known', () => {
  const lines = [
    coveredLine({ atc5: 'J01MA02' }),
    coveredLine({ atc5: 'J01DD04', population: null }),
    coveredLine({ atc5: 'P01AB01', ddd: 730 }),
    coveredLine({ atc5: 'J01XA03', ddd: 0, leftOut: 'no_ddd' }),
  ];
  expect(slicesOf(lines, (line) => atcPrefix(line.atc5, 3))).toEqual([
    { code: 'P01A', ddd: 730, did: 2, share: 0.5 },
    { code: 'J01D', ddd: 365, did: null, share: 0.25 },
    { code: 'J01M', ddd: 365, did: 1, share: 0.25 },
  ]);
});

test('gives all four AWaRe groups in order, for antibacterials alone', () => {
  expect(
    awareSlices([coveredLine({ aware: 'Reserve', ddd: 1095 }), coveredLine(), nystatin]),
  ).toEqual([
    { code: 'Access', ddd: 365, did: 1, share: 0.25 },
    { code: 'Watch', ddd: 0, did: 0, share: 0 },
    { code: 'Reserve', ddd: 1095, did: 3, share: 0.75 },
    { code: 'Unclassified', ddd: 0, did: 0, share: 0 },
  ]);
  expect(awareSlices([nystatin])).toEqual([]);
});

test('shows no AWaRe group at 0 DID when the population is missing', () => {
  expect(awareSlices([coveredLine({ population: null })]).map(({ did }) => did)).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test.each([
  ['antibacterials', false],
  ['all', true],
  ['a07a', true],
  ['J01', false],
])('nystatin in the scope %s: %s', (scope, expected) => {
  expect(isInScope(nystatin, scope)).toBe(expected);
  expect(isInScope({ ...nystatin, leftOut: 'no_ddd' }, scope)).toBe(false);
});

test('cuts a code at each ATC level', () => {
  expect([1, 2, 3, 4, 5].map((level) => atcPrefix('J01CA04', level))).toEqual([
    'J',
    'J01',
    'J01C',
    'J01CA',
    'J01CA04',
  ]);
});
