import { coveredLine } from '../testing/builders';
import { regionalFigure } from './regionalFigure';

// 10 DID of Access from data on a third of 3000 people; 30 DID of Watch among 1000.
const large = { lines: [coveredLine({ ddd: 3650 })], nationalPopulation: 3000 };
const small = { lines: [coveredLine({ ddd: 10_950, aware: 'Watch' })], nationalPopulation: 1000 };

test('weights DID by national population, and shares by DID times that population', () => {
  const region = regionalFigure([large, small], (line) => line.aware);
  expect(region).toMatchObject({ ddd: 14_600, did: expect.closeTo(15, 12), population: 4000 });
  expect(region.slices).toHaveLength(2);
  for (const { did, share } of region.slices) {
    expect(did).toBeCloseTo(7.5, 12);
    expect(share).toBeCloseTo(0.5, 12);
  }
});

test('weights a country without a national record by its largest denominator', () => {
  const lines = [
    coveredLine({ ddd: 3650 }),
    coveredLine({ level: 'H', ddd: 1095, population: 3000 }),
  ];
  const { did } = regionalFigure([{ lines, nationalPopulation: null }, small]);
  expect(did).toBeCloseTo((11 * 3000 + 30 * 1000) / 4000, 12);
});

test('does not count a country without data as 0 DID', () => {
  expect(regionalFigure([small, { lines: [], nationalPopulation: 9000 }]).did).toBeCloseTo(30, 12);
  expect(regionalFigure([]).did).toBeNull();
});

test('has no DID or shares when a country lacks a denominator', () => {
  const uncovered = { lines: [coveredLine({ population: null })], nationalPopulation: null };
  expect(regionalFigure([small, uncovered], (line) => line.aware)).toMatchObject({
    did: null,
    slices: [
      { did: null, share: null },
      { did: null, share: null },
    ],
  });
});
