import { coveredLine } from '../testing/builders';
import { indicatorsOf } from './indicators';

const indicators = (...lines) => indicatorsOf(lines.map((fields) => coveredLine(fields)));

test('shares go by DDD without a population, and include Unclassified, but no other antimicrobial', () => {
  expect(
    indicators(
      { aware: 'Access', ddd: 500, population: null },
      { aware: 'Watch', ddd: 380, route: 'P' },
      { aware: 'Reserve', ddd: 20, route: 'IS' },
      { aware: 'Unclassified', ddd: 100 },
      { aware: null, amClass: 'ATT', ddd: 900 },
    ),
  ).toMatchObject({
    accessShare: 0.5,
    accessToWatch: 500 / 380,
    oralShare: 0.6,
    parenteralShare: 0.38,
  });
});

test('DU75 and DU90 end at the code that reaches the mark, with ties by code', () => {
  const { du75, du90 } = indicators(
    { atc5: 'J01MA02', ddd: 0.15 },
    { atc5: 'J01FA10', ddd: 0.15 },
    { atc5: 'J01AA02', ddd: 0.1 },
    { atc5: 'J01CA04', ddd: 0.6 },
    { atc5: 'J01DD04', ddd: 9, route: 'P' },
  );
  expect(du75).toEqual({ O: ['J01CA04', 'J01FA10'], P: ['J01DD04'] });
  expect(du90.O).toEqual(['J01CA04', 'J01FA10', 'J01MA02']);
});

test('broad : narrow is for the community, with erythromycin as narrow', () => {
  expect(
    indicators(
      { atc5: 'J01FA10', ddd: 90 },
      { atc5: 'J01FA01', ddd: 10 },
      { atc5: 'J01CA04', ddd: 20 },
      { atc5: 'J01AA02' },
      { atc5: 'J01MA02', level: 'H' },
      { atc5: 'J01MA02', level: 'T' },
    ).broadToNarrow,
  ).toBe(3);
});

test('a ratio over nothing is null', () => {
  expect(indicators({}).accessToWatch).toBeNull();
  expect(indicators()).toMatchObject({
    accessShare: null,
    oralShare: null,
    broadToNarrow: null,
    du90: { O: [] },
  });
});

test('an unknown AWaRe group counts as Unclassified up to 5%, and then hides the shares', () => {
  const withUnknown = (ddd) =>
    indicators({ aware: 'Access', ddd: 95 }, { aware: 'Unknown', ddd, atc5: 'J01DD' });
  expect(withUnknown(5)).toMatchObject({ accessShare: 0.95, du90: { O: ['J01CA04'] } });
  expect(withUnknown(6)).toMatchObject({ accessShare: null, accessToWatch: null });
});
