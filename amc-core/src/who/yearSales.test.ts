import { calculateRow } from '../calculation/calculateRow';
import { createReference } from '../reference/reference';
import { plainBasis } from '../sources/basis';
import { createTerms } from '../sources/terms';
import { productRow } from '../testing/builders';
import { smallTables } from '../testing/smallIndex';
import { coveredStrata } from './coveredStrata';
import { createYearSales } from './yearSales';

const reference = createReference(smallTables);
const people = (provinceId, population) => ({
  ...{ year: 2023, sector: null, level: null, atcClass: null },
  ...{ provinceId, population },
});

function sum(places, basis = plainBasis([])) {
  const sums = createYearSales(createTerms(basis, []));
  for (const [sector, level, provinceId] of places) {
    const packages = { T: null, C: null, H: null, [level]: 10 };
    const row = productRow({ year: 2023, sector, provinceId, levels: [level], packages });
    sums.add(row, calculateRow(row, reference));
  }
  return sums.sales();
}

test('sums provinces under the stratum that holds all that overlap', () => {
  const sales = sum([
    ['PUB', 'C', 1],
    ['PUB', 'H', 1],
    ['PRI', 'C', 1],
    ['PUB', 'T', 2],
  ]);
  expect(sales).toMatchObject([
    { sector: 'PUB', level: 'T', packages: 30, isWidened: true },
    { sector: 'PRI', level: 'C', packages: 10, isWidened: false },
  ]);
});

test('covers only the people of the provinces that reported', () => {
  const sales = sum([['PUB', 'C', 1]], {
    ...plainBasis([people(null, 1000), people(1, 400), people(2, 600)]),
    provinceIds: [1, 2],
    deliveries: [
      { source: '', year: 2023, months: 0xfff, sector: 'PUB', level: 'C', provinceId: 1 },
    ],
  });
  expect(coveredStrata(sales)).toMatchObject([{ atcClass: 'J01', population: 400 }]);
});
