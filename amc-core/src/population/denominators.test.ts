import { coveredLine, populationOf } from '../testing/builders';
import { checkPopulations, coverLines } from '../figures/coverLines';
import { plainBasis } from '../sources/basis';
import { findPopulation } from './denominators';

const findDenominator = (...given) => findPopulation(...given)?.population ?? null;

const stratum = { year: 2023, sector: 'PUB', level: 'H', atcClass: 'J01', provinceId: null };

test('takes the most specific denominator, and the next one without it', () => {
  const ladder = [
    { atcClass: 'J01', sector: 'PUB', level: 'H' },
    { atcClass: 'J01', sector: 'PUB' },
    { sector: 'PUB', level: 'H' },
    { sector: 'PUB' },
    { atcClass: 'J01', level: 'H' },
    { atcClass: 'J01' },
    { level: 'H' },
    {},
  ].map((fields, step) => populationOf(step + 1, fields));
  const found = ladder.map((_, step) => findDenominator(ladder.slice(step).reverse(), stratum));
  expect(found).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test.each([
  { year: 2022 },
  { sector: 'PRI' },
  { level: 'C' },
  { atcClass: 'J02' },
  { provinceId: 1 },
])('does not borrow the population of %j', (fields) => {
  expect(findDenominator([populationOf(1, fields)], stratum)).toBeNull();
});

test('never adds sectors up, nor lends the nation to a province', () => {
  const sectors = [populationOf(1, { sector: 'PUB' }), populationOf(1, { sector: 'PRI' })];
  expect(findDenominator(sectors, { ...stratum, sector: 'GLO' })).toBeNull();
  expect(findDenominator([populationOf(1)], { ...stratum, provinceId: 1 })).toBeNull();
});

test("covers a line with its class's national denominator, whatever its province", () => {
  const populations = [
    populationOf(9),
    populationOf(5, { provinceId: 1 }),
    populationOf(7, { atcClass: 'P01AB' }),
  ];
  const lines = [
    coveredLine({ provinceId: 1 }),
    coveredLine({ atc5: 'P01AB01' }),
    coveredLine({ year: 2022 }),
  ];
  const covered = lines.flatMap((line) =>
    coverLines([{ ...line, source: '' }], plainBasis(populations)),
  );
  expect(covered.map((line) => line.population)).toEqual([9, 7, null]);
});

test('reports a missing population once per year, and not for left-out lines', () => {
  const lines = [{ level: 'H' }, {}, { year: 2022 }, { year: 2021, leftOut: 'no_ddd' }].map(
    (fields) => coveredLine({ population: null, ...fields }),
  );
  expect(
    checkPopulations([...lines, coveredLine({ year: 2020 })]).map(({ params }) => params),
  ).toEqual([
    { year: 2022, strata: 'PUB/C' },
    { year: 2023, strata: 'PUB/C, PUB/H' },
  ]);
});
