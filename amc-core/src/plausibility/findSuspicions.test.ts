import { calculateRow } from '../calculation/calculateRow';
import { coverLines } from '../figures/coverLines';
import { summarise } from '../figures/summarise';
import { totalOf } from '../figures/totals';
import { monthsIn } from '../rows/months';
import { plainBasis } from '../sources/basis';
import { deliveriesOf } from '../testing/deliveriesOf';
import { populationOf, productRow, substanceRow } from '../testing/builders';
import { smallIndex } from '../testing/smallIndex';
import { applyFix, findSuspicions, SUSPICION_TEXTS, suspicionTextKeys } from './index';

const UNREAD = {
  ...{ atc5: null, route: null, salt: null, combination: null, strength: null, packsize: null },
  ...{ strengthUnit: null, concentrationVolume: null, volume: null, doubts: [], reasons: [] },
};
const TABLETS = { atc5: 'J01CA04', route: 'O', strength: 500, strengthUnit: 'MG', packsize: 30 };

// A package holds 10 DDD, so 3,650 packages make 1 DID among 100,000 people.
const product = (index, fields = {}, packages = 3650 + (index ? index - 10 : 0)) =>
  productRow(
    { ...TABLETS, productId: `P${index}`, label: `L${index}`, sector: 'GLO', ...fields },
    { T: packages },
  );
/** About 20 DID in 20 products, of which the first makes exactly 1 unless it is replaced. */
const market = (first = product(0)) => [
  first,
  ...Array.from({ length: 19 }, (_, at) => product(at + 1)),
];
const scaled = (rows, factor, fields = {}) =>
  rows.map((row) => ({
    ...row,
    packages: { T: row.packages.T * factor, C: null, H: null },
    ...fields,
  }));
const inStratum = (rows, sector, level) =>
  rows.map((row) => ({ ...row, sector, levels: [level], packages: { [level]: row.packages.T } }));
const from = (source, rows, share = 1) => scaled(rows, share, { source });
const inMonths = (first, last, rows, share) =>
  scaled(rows, share, { months: monthsIn({ first, last }) });
const LAST_YEAR = scaled(market(), 0.99);

function factsOf(year, rows, people, basis = {}) {
  return {
    year,
    rows: rows.map((row) => ({ row: { ...row, year }, result: calculateRow(row, smallIndex) })),
    basis: {
      ...plainBasis(people ? [populationOf(people, { year })] : []),
      deliveries: deliveriesOf(rows),
      ...basis,
    },
  };
}

function find(
  rows,
  { before = null, people = 1e5, peopleBefore = 1e5, label = {}, basis = {} } = {},
) {
  const readLabel = (text) => ({ ...UNREAD, ...(text === 'L0' && label) });
  const previous = before && factsOf(2022, before, peopleBefore);
  const found = findSuspicions(factsOf(2023, rows, people, basis), previous, {
    reference: smallIndex,
    readLabel,
  });
  for (const suspicion of found) {
    for (const key of Object.values(suspicionTextKeys(suspicion)).filter(Boolean)) {
      const names = [...SUSPICION_TEXTS.en[key].matchAll(/{{(\w+)/g)].map(([, name]) => name);
      expect(Object.keys(suspicion.params)).toEqual(expect.arrayContaining(names));
    }
  }
  return found;
}
const codesOf = (...input) =>
  find(...input).map(({ code, variant }) => [code, variant].filter(Boolean).join('.'));

describe('a label against its columns', () => {
  test.each([
    ['strength', { strength: 250 }, { strength: 500 }, 0.5],
    ['packsize', { packsize: 60 }, { packsize: 30 }, -1],
    ['substance', { atc5: 'J01FA01' }, { atc5: 'J01CA04' }, -0.5],
    ['route', { route: 'P' }, { route: 'O' }, 1],
    ['packsize', { packsize: 60, strength: 0.5, strengthUnit: 'G' }, { packsize: 30 }, -1],
  ])('finds another %s', (variant, columns, changes, effect) => {
    const found = find(market(product(0, columns)), { label: TABLETS });

    expect(found).toMatchObject([
      { code: 'label_mismatch', variant, effectDid: expect.closeTo(effect) },
    ]);
    expect(found[0].fix.changes).toEqual(changes);
  });

  test('finds another volume', () => {
    const syrup = { ...TABLETS, packsize: 1, concentrationVolume: 5, volume: 60 };
    const [found] = find(market(product(0, { ...syrup, volume: 100 })), { label: syrup });

    expect([found.variant, found.fix.changes]).toEqual(['volume', { volume: 60 }]);
  });

  test('offers no pack size for a product whose quantities seem to count tablets', () => {
    const fixFor = (packages) =>
      find(market(product(0, { packsize: 1 }, packages)), { label: TABLETS })[0].fix;

    expect(fixFor(3650).changes).toEqual({ packsize: 30 });
    expect(fixFor(3650 * 30)).toBeNull();
  });

  test('looks at each description of one id, and does not also call it vanished', () => {
    const wrong = product(0, { atc5: 'J01FA01' });

    expect(codesOf([...market(wrong), product(0, {}, 10), wrong], { label: TABLETS })).toEqual([
      'label_mismatch.substance',
    ]);
    expect(
      codesOf(market(wrong), { label: TABLETS, before: scaled(LAST_YEAR, 1, { label: 'Old' }) }),
    ).toEqual(['label_mismatch.substance']);
  });

  test('finds eye drops that are counted', () => {
    expect(find(market(), { label: { isOutOfScope: true } })).toMatchObject([
      { variant: 'out_of_scope', effectDid: expect.closeTo(-1), fix: null },
    ]);
  });

  test.each([
    ['the same content in another unit', { ...TABLETS, strength: 0.5, strengthUnit: 'G' }],
    ['a field in doubt', { ...TABLETS, strength: 250, doubts: ['strength'] }],
    ['an assumed single pack', { ...TABLETS, packsize: 1, reasons: [{ code: 'pack_single' }] }],
    ["an unknown brand's summed strength", { strength: 625, strengthUnit: 'MG' }],
  ])('accepts %s', (_, label) => {
    expect(find(market(), { label })).toEqual([]);
  });
});

describe('a package', () => {
  test('in grams gives one warning, above the totals that it upsets', () => {
    expect(find(market(product(0, { strengthUnit: 'G' })), { before: LAST_YEAR })).toMatchObject([
      {
        code: 'strength_unit',
        effectDid: expect.closeTo(-999),
        fix: { changes: { strengthUnit: 'MG' } },
      },
      { cause: 'above' },
      { cause: 'above' },
    ]);
  });

  test('in milligrams for grams is weighed by what it should be', () => {
    expect(find(market(product(0, { strength: 0.5 })))).toMatchObject([
      { code: 'strength_unit', effectDid: expect.closeTo(0.999, 3) },
    ]);
  });

  test("far from the substance's others has no fix, unless last year gives one", () => {
    const rows = market(product(0, { strength: 5000 }));
    const effectDid = expect.closeTo(-9);

    expect(find(rows)).toMatchObject([
      { params: { dddPerPackage: 100, usual: 10 }, effectDid, fix: null },
    ]);
    expect(find(rows, { before: LAST_YEAR })[0]).toMatchObject({
      effectDid,
      fix: { changes: { strength: 500 } },
    });
  });
});

describe('a quantity', () => {
  test.each([
    ['units_as_packages.grew', 3650 * 30 + 1],
    ['product_jumped', 3650 * 10],
    ['product_fell', 365],
    ['product_vanished', 0],
  ])('%s', (code, packages) => {
    expect(codesOf(market(product(0, {}, packages)), { before: LAST_YEAR })[0]).toBe(code);
  });

  test('is summed over its rows, whose order leaves the key alone', () => {
    const rows = [...market(), ...Array(9).fill(product(0, { rowNumber: 7 }))];
    const keyOf = (lines) => find(lines, { before: LAST_YEAR })[0].key;

    expect(codesOf(rows, { before: LAST_YEAR })[0]).toBe('product_jumped');
    expect(keyOf([...rows].reverse())).toBe(keyOf(rows));
    expect(keyOf([...rows, product(0)])).not.toBe(keyOf(rows));
  });

  test('is outsize or in units without any history', () => {
    expect(codesOf(market(product(0, {}, 100_001)))).toEqual(['outsize_share']);
    expect(codesOf(market(product(0, {}, 3650 * 30)))).toEqual(['units_as_packages.multiples']);
  });

  test('is weighed by DDD where the population is missing', () => {
    expect(find(market(product(0, { strength: 0.5 })), { people: null })).toMatchObject([
      { effectDid: null, effectShare: expect.closeTo(0.999 / 19.001, 4) },
    ]);
  });

  test('appears, but not when it replaces another or only changes its id', () => {
    const newcomer = product(0, { productId: 'N', label: 'N', packsize: 15 }, 7300);
    const renumbered = market().map((row, index) => ({ ...row, productId: `P${19 - index}` }));

    expect(codesOf([...market(), newcomer], { before: LAST_YEAR })).toEqual(['product_appeared']);
    expect(codesOf(market(newcomer), { before: LAST_YEAR })).toEqual([]);
    expect(codesOf(renumbered, { before: LAST_YEAR })).toEqual([]);
  });

  test('of a substance is compared too', () => {
    const rows = (ddd) => [
      substanceRow({}, { C: 700_000 }),
      substanceRow({ atc5: 'J01FA01' }, { C: ddd }),
    ];

    expect(find(rows(100_000), { before: rows(10_000) })).toMatchObject([
      {
        code: 'product_jumped',
        label: 'name of J01FA01 (O)',
        effectDid: expect.closeTo(-90 / 36.5),
      },
    ]);
  });
});

describe('a year', () => {
  test('that repeats the last, wholly or in one sector', () => {
    const sectors = (rows) => [...inStratum(market(), 'PUB', 'T'), ...inStratum(rows, 'PRI', 'T')];

    expect(codesOf(market(), { before: market() })).toEqual(['year_repeated']);
    expect(codesOf(sectors(market()), { before: sectors(LAST_YEAR) })).toEqual([
      'year_repeated.sector',
    ]);
  });

  test('counted in units gives one warning for all its products', () => {
    expect(codesOf(scaled(market(), 30))).toEqual(['units_as_packages.year', 'total_outside.high']);
  });

  test('over a population in thousands', () => {
    expect(find(market(), { people: 100 })).toMatchObject([
      {
        code: 'population_thousands',
        effectDid: expect.closeTo(-19_980),
        params: { proposedPopulation: 1e5 },
      },
      { code: 'total_outside', cause: 'above' },
    ]);
  });

  test.each([
    [0.24, ['total_outside.low']],
    [0.26, []],
    [2.99, []],
    [3.01, ['total_outside.high']],
  ])('at %s times 20 DID', (factor, codes) => {
    expect(codesOf(scaled(market(), factor))).toEqual(codes);
  });

  test.each([
    [0.69, ['total_step.fall']],
    [0.71, []],
    [1.29, []],
    [1.31, ['total_step.rise']],
  ])('at %s times the last', (factor, codes) => {
    expect(codesOf(scaled(market(), factor), { before: market() })).toEqual(codes);
    expect(codesOf(scaled(market(), factor), { before: market(), people: null })).toEqual(codes);
  });

  test("names a step's cause: the population, or most products missing", () => {
    expect(find(market(), { before: LAST_YEAR, people: 2e5 })).toMatchObject([
      { cause: 'population' },
    ]);
    expect(find(market().slice(0, 3), { before: LAST_YEAR })).toMatchObject([{ cause: 'missing' }]);
  });

  const inProvince = (rows, provinceId) => scaled(rows, 1, { provinceId });
  const quarter = (rows) => inMonths(1, 3, rows, 0.2);
  test.each([
    [
      'a new sector',
      [...inStratum(market(), 'PUB', 'T'), ...inStratum(market(), 'PRI', 'T')],
      inStratum(LAST_YEAR, 'PUB', 'T'),
    ],
    ['a total after its part', market(), inStratum(scaled(market(), 0.05), 'PUB', 'H')],
    [
      'a new province',
      [...inProvince(market(), 1), ...inProvince(market(), 2)],
      inProvince(LAST_YEAR, 1),
    ],
    ['hospitals alone', inStratum(scaled(market(), 0.1), 'GLO', 'H'), LAST_YEAR],
    ['a part year', quarter(market()), LAST_YEAR],
    ['a whole year after a part', market(), quarter(market())],
    [
      'the same months',
      quarter(market()),
      [...quarter(LAST_YEAR), ...inMonths(4, 12, LAST_YEAR, 0.8)],
    ],
    [
      'a missing source',
      from('A', market().slice(0, 12)),
      [...from('A', LAST_YEAR.slice(0, 12)), ...from('B', LAST_YEAR.slice(12))],
    ],
    ['a new source', [...from('A', market()), ...from('B', market())], from('A', LAST_YEAR)],
    [
      'a product that goes to a new source',
      [...from('A', market(product(0, {}, 100))), ...from('B', [product(0)])],
      from('A', LAST_YEAR),
    ],
    [
      'a product that moves between sources',
      [
        ...from('A', market().slice(1, 10)),
        ...from('B', [product(0, { productId: 'X' }), ...market().slice(10)]),
      ],
      [...from('A', LAST_YEAR.slice(0, 10)), ...from('B', LAST_YEAR.slice(10))],
    ],
    ['a small file', market().slice(0, 2), null],
    ['no rows', [], LAST_YEAR],
  ])('stays quiet on %s', (_, rows, before) => {
    expect(find(rows, { before })).toEqual([]);
  });
});

describe('sources', () => {
  const wrong = product(0, { packsize: 60 });
  const sources = [
    { name: 'A', kind: 'importer' },
    { name: 'B', kind: 'wholesaler' },
  ];

  test('of a tier that does not count are not weighed', () => {
    const rows = [...from('A', market()), ...from('B', market(wrong), 9)];
    const chosen = { sources, tierChoices: [{ sector: null, level: null, tier: 'distribution' }] };

    expect(find(rows, { label: TABLETS, basis: { sources } })).toEqual([]);
    expect(codesOf(rows, { label: TABLETS, basis: chosen })).toContain('label_mismatch.packsize');
  });

  test("weigh over their own days and shares, so that a fix's effect is the dashboard's", () => {
    // 18,100 DDD too many in 181 days, over 80% of 100,000 people, are 1.25 DID.
    const rows = [
      ...from('A', market().slice(1)),
      ...from('B', inMonths(1, 6, [product(0, { packsize: 60 }, 1810)], 1)),
    ];
    const share = (source, share) => ({ source, share, sector: null, level: null });
    const basis = { marketShares: [share('A', 0.5), share('B', 0.3)] };
    const didOf = (some) => {
      const facts = factsOf(2023, some, 1e5, basis);
      return totalOf(
        coverLines(
          summarise(
            some,
            facts.rows.map(({ result }) => result),
          ),
          facts.basis,
        ),
      ).did;
    };
    const [{ effectDid, fix }] = find(rows, { label: TABLETS, basis });

    expect(effectDid).toBeCloseTo(-1.25, 9);
    expect(didOf(rows.map((row) => applyFix(row, fix))) - didOf(rows)).toBeCloseTo(-1.25, 9);
  });

  test('may use one id for two products', () => {
    const other = product(0, { packsize: 60, label: 'Other', source: 'B' });
    const found = find([other, ...market(wrong)], { label: TABLETS });

    expect(found).toMatchObject([{ label: 'L0', effectDid: expect.closeTo(-1) }]);
    expect(applyFix(other, found[0].fix)).toBe(other);
  });

  test('get no division where one of them may count packages', () => {
    const rows = [...market(product(0, {}, 3650 * 30)), product(0, { source: 'B' }, 7)];
    const before = [...LAST_YEAR, product(0, { source: 'B' }, 7)];

    expect(find(rows, { before })[0]).toMatchObject({ code: 'units_as_packages', fix: null });
  });

  test('show a step within the months that both years have, but none for a new market share', () => {
    const before = [...inMonths(1, 3, market(), 0.2), ...inMonths(4, 12, market(), 0.8)];
    const marketShares = [{ source: '', share: 0.5, sector: null, level: null }];

    expect(find(inMonths(1, 3, market(), 0.1), { before })).toMatchObject([
      { code: 'total_step', variant: 'fall', params: { percent: 50 } },
    ]);
    expect(find(market(), { before: LAST_YEAR, basis: { marketShares } })).toEqual([]);
  });
});

describe('a fix', () => {
  const fixFor = (row, options) => find(market(row), options)[0].fix;

  test('keeps what it replaces, and leaves other rows as they are', () => {
    const row = product(0, { details: { FORM: 'tablet' } }, 109_500);
    const fix = JSON.parse(JSON.stringify(fixFor(row)));

    expect(applyFix(row, fix)).toMatchObject({
      packages: { T: 3650, C: null },
      quantity: { unit: 'units', amounts: { T: 109_500, C: null } },
      details: { FORM: 'tablet' },
    });
    for (const other of [
      product(1),
      { ...row, year: 2022 },
      { ...row, strength: 250 },
      { ...row, label: 'Other' },
      { ...row, source: 'B' },
    ]) {
      expect(applyFix(other, fix)).toBe(other);
    }
  });

  test('of a pack size keeps the tablets of a file that counted them', () => {
    const row = product(
      0,
      { packsize: 60, quantity: { unit: 'units', amounts: { T: 60_000, C: null, H: null } } },
      1000,
    );
    const [found] = find(market(row), { label: TABLETS });

    expect(found.effectDid).toBeCloseTo(0);
    expect(applyFix(row, found.fix)).toMatchObject({
      packsize: 30,
      packages: { T: 2000 },
      details: { ORIGINAL_PACKSIZE: '60' },
    });
    expect(applyFix(row, { kind: 'divide_packages', year: 2023, product: null })).toBe(row);
  });
});

test('a label that agreed in one year is checked again where the next differs', () => {
  const readLabel = (text) => ({ ...UNREAD, ...(text === 'L0' && TABLETS) });
  const codesIn = (year, first) =>
    findSuspicions(factsOf(year, market(first), 1e5), null, {
      reference: smallIndex,
      readLabel,
    }).map(({ code }) => code);
  expect(codesIn(2022, product(0))).toEqual([]);
  expect(codesIn(2023, product(0, { packsize: 60 }))).toEqual(['label_mismatch']);
});
