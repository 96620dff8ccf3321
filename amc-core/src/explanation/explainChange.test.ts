import fc from 'fast-check';
import { calculateRow } from '../calculation/calculateRow';
import { coverLines } from '../figures/coverLines';
import { isInScope } from '../figures/scope';
import { summarise } from '../figures/summarise';
import { totalOf } from '../figures/totals';
import { createReference } from '../reference/reference';
import { listMonths, monthsIn, WHOLE_YEAR } from '../rows/months';
import { plainBasis } from '../sources/basis';
import { populationOf, productRow, substanceRow } from '../testing/builders';
import { deliveriesOf } from '../testing/deliveriesOf';
import { smallIndex, smallTables } from '../testing/smallIndex';
import { explainChange } from './explainChange';
import { alignYears, changeBetween } from './likeForLike';
import { CHANGE_PARTS } from './parts';
import { sumSales } from './sumSales';
import { packRows } from '../testing/packRows';

// A package holds 365 DDD (547.5 g at 1.5 g, 730 g at 2 g): over 1,000 people it is 1 DID.
const amoxicillin = (packages, fields = {}) =>
  productRow({ packsize: 1095, label: 'Amoxil 500 mg', ...fields }, packages);
const CEFTRIAXONE = { productId: 'P2', label: 'Cef', atc5: 'J01DD04', route: 'P', packsize: 1460 };
const ceftriaxone = (packages, fields = {}) => productRow({ ...CEFTRIAXONE, ...fields }, packages);
// 219 g at 0.6 g.
const rifampicin = (packages) =>
  productRow({ productId: 'P3', atc5: 'J04AB02', packsize: 438 }, packages);

const edition = (change) => createReference({ ...smallTables, ...change });
const otherDoses = smallTables.ddd.filter(({ atc5 }) => atc5 !== 'J01CA04');
const withoutAmoxicillin = edition({ ddd: otherDoses });
const oneGram = edition({
  ddd: smallTables.ddd.map((line) => (line.atc5 === 'J01CA04' ? { ...line, ddd: 1 } : line)),
});
const reclassed = edition({
  atc: smallTables.atc.map((line) =>
    line.code === 'J04AB02' ? { ...line, am_class: 'ATB' } : line,
  ),
});

const year = (rows, populations = [populationOf(1000)], reference = smallIndex) => ({
  rows,
  populations,
  reference,
});

const basisOf = ({ rows, populations, nil = [], more = {} }) => ({
  ...plainBasis(populations),
  deliveries: deliveriesOf([...rows, ...nil]),
  ...more,
});
const linesOf = ({ rows, reference }) =>
  summarise(
    rows,
    rows.map((row) => calculateRow(row, reference)),
  );

function likeForLike(from, to) {
  const [before, after] = [from, to].map((one) => ({ lines: linesOf(one), basis: basisOf(one) }));
  const aligned = alignYears({ from: before, to: after });
  const compared = (side) => aligned[side].filter(({ isCompared }) => isCompared);
  return changeBetween({ from: compared('from'), to: compared('to') });
}

function explain(from, to, scope = 'antibacterials') {
  const salesOf = (one) => {
    const { rows, reference } = one;
    return {
      rows: packRows(rows.map((row) => ({ row, result: calculateRow(row, reference) }))),
      basis: basisOf(one),
      isAsked: (line) => isInScope(line, scope),
      restateUnder: reference === to.reference ? undefined : to.reference,
    };
  };
  return explainChange(sumSales({ from: salesOf(from), to: salesOf(to) }));
}

const near = (value) => expect.closeTo(value, 9);
const only = (parts) =>
  Object.fromEntries(CHANGE_PARTS.map((part) => [part, near(parts[part] ?? 0)]));

describe('volume', () => {
  test('goes by substance and by product, largest first', () => {
    const { parts, substances, products } = explain(
      year([amoxicillin({ C: 10 }), ceftriaxone({ C: 5 })]),
      year([amoxicillin({ C: 11 }), ceftriaxone({ C: 2 })]),
    );
    expect(parts).toEqual(only({ volume: -2 }));
    expect(substances).toEqual([
      { atc5: 'J01DD04', did: { from: near(5), to: near(2) }, parts: only({ volume: -3 }) },
      { atc5: 'J01CA04', did: { from: near(10), to: near(11) }, parts: only({ volume: 1 }) },
    ]);
    expect(products).toMatchObject([
      { label: 'Cef', part: 'volume', ddd: { from: near(1825), to: near(730) }, did: near(-3) },
      { label: 'Amoxil 500 mg', did: near(1) },
    ]);
  });

  test('is all that substance rows tell, even against products', () => {
    const explained = explain(
      year([substanceRow({}, { C: 3650 })]),
      year([amoxicillin({ C: 12 }), ceftriaxone({ C: 1 })]),
    );
    expect(explained).toMatchObject({
      parts: only({ volume: 3 }),
      products: [],
      hasSubstanceRows: true,
    });
  });
});

describe('products', () => {
  const before = year([amoxicillin({ C: 10 })]);

  test.each([
    ['another id', { productId: 'X', label: 'AMOXIL  500MG' }, { volume: 2 }],
    ['another label', { label: 'Renamed' }, { volume: 2 }],
    ['another id and label', { productId: 'X', label: 'Other' }, { new: 12, gone: -10 }],
    ['another id and package', { productId: 'X', packsize: 2190 }, { new: 24, gone: -10 }],
  ])('with %s', (_, fields, parts) => {
    expect(explain(before, year([amoxicillin({ C: 12 }, fields)])).parts).toEqual(only(parts));
  });

  test('an id that passes to another substance is another product', () => {
    expect(explain(before, year([ceftriaxone({ C: 4 }, { productId: 'P1' })])).parts).toEqual(
      only({ new: 4, gone: -10 }),
    );
  });

  test('a label outweighs an id that is a line number', () => {
    const { parts, products } = explain(
      before,
      year([amoxicillin({ C: 3 }, { label: 'Other' }), amoxicillin({ C: 11 }, { productId: '2' })]),
    );
    expect(parts).toEqual(only({ new: 3, volume: 1 }));
    expect(products[1].productId).toEqual({ from: 'P1', to: '2' });
  });
});

describe('population', () => {
  test('alone', () => {
    const rows = [amoxicillin({ C: 10 })];
    expect(explain(year(rows), year(rows, [populationOf(1250)])).parts).toEqual(
      only({ population: -2 }),
    );
  });

  test("leaves volume over the second year's population", () => {
    expect(
      explain(year([amoxicillin({ C: 10 })]), year([amoxicillin({ C: 15 })], [populationOf(1250)]))
        .parts,
    ).toEqual(only({ population: -2, volume: 4 }));
  });

  test('takes the effect of denominators by sector giving way to one, and back', () => {
    // 6 over 1,000 and 4 over 500 people are 14 DID.
    const apart = year(
      [amoxicillin({ T: 6 }), amoxicillin({ T: 4 }, { sector: 'PRI' })],
      [populationOf(1000), populationOf(500, { sector: 'PRI' })],
    );
    const together = year([amoxicillin({ T: 10 }, { sector: 'GLO' })]);
    expect(explain(apart, together).parts).toEqual(only({ population: -4 }));
    expect(explain(together, apart).parts).toEqual(only({ population: 4 }));
  });
});

describe('coverage', () => {
  const inProvince = (provinceId, packages) => amoxicillin(packages, { provinceId });
  const base = amoxicillin({ C: 10 });

  test.each([
    ['a level', [amoxicillin({ C: 10, H: 2 })], { cause: 'stratum', sector: 'PUB', level: 'H' }],
    ['a sector', [base, ceftriaxone({ C: 2 }, { sector: 'PRI' })], { sector: 'PRI', level: 'C' }],
    ['a class', [base, rifampicin({ C: 2 })], { cause: 'class', atcClasses: ['J04'] }],
  ])('is %s that only one year reports', (_, rows, change) => {
    expect(explain(year([base]), year(rows), 'all')).toMatchObject({
      parts: only({ coverage: 2 }),
      coverage: [{ ...change, side: 'to', did: near(2) }],
    });
    expect(explain(year(rows), year([base]), 'all').parts).toEqual(only({ coverage: -2 }));
  });

  test('is a province that only one year reports', () => {
    expect(
      explain(
        year([inProvince(1, { C: 10 }), inProvince(2, { C: 3 })]),
        year([inProvince(1, { C: 11 })]),
      ),
    ).toMatchObject({
      parts: only({ coverage: -3, volume: 1 }),
      coverage: [{ cause: 'province', side: 'from', provinceId: 2 }],
    });
  });

  test('is not a small class without a sale in a province that reported', () => {
    const both = [inProvince(1, { C: 10 }), inProvince(2, { C: 3 })];
    const small = (provinceId) => ({ ...rifampicin({ C: 1 }), provinceId });
    expect(
      explain(year([...both, small(1)]), year([...both, small(1), small(2)]), 'all').parts,
    ).toEqual(only({ volume: 1 }));
  });

  test.each([
    ['sectors', [amoxicillin({ T: 6 }), amoxicillin({ T: 4 }, { sector: 'PRI' })]],
    ['levels', [amoxicillin({ C: 6, H: 4 }, { sector: 'GLO' })]],
    ['provinces', [1, 2].map((provinceId) => amoxicillin({ T: 5 }, { sector: 'GLO', provinceId }))],
  ])('is the same whether or not %s are told apart', (what, rows) => {
    expect(explain(year(rows), year([amoxicillin({ T: 11 }, { sector: 'GLO' })]))).toMatchObject({
      parts: only({ volume: 1 }),
      coverage: [],
      isOnlyOneByProvince: what === 'provinces',
    });
  });

  test('is not a level at which J01 is reported and a small antibacterial class sold nothing', () => {
    // 365 items of 1.5 MU are 365 DDD.
    const small = (packages) =>
      productRow({ atc5: 'A07AA02', strength: 1.5, strengthUnit: 'MU', packsize: 365 }, packages);
    expect(
      explain(
        year([amoxicillin({ T: 10 }), small({ T: 1 })]),
        year([amoxicillin({ C: 8, H: 2 }), small({ H: 3 })]),
        'all',
      ).parts,
    ).toEqual(only({ volume: 2 }));
  });

  test('takes all of a total that the other year has only a part of', () => {
    expect(
      explain(
        year([amoxicillin({ C: 10, H: 1 }, { sector: 'GLO' })]),
        year([amoxicillin({ C: 6, H: 1 }), amoxicillin({ H: 2 }, { sector: 'PRI' })]),
      ),
    ).toMatchObject({
      parts: only({ coverage: -4, volume: 2 }),
      coverage: [
        { cause: 'unsplit', side: 'from', sector: 'GLO', level: 'C', did: near(-10) },
        { cause: 'unsplit', side: 'to', sector: 'PUB', level: 'C', did: near(6) },
      ],
    });
  });
});

describe('sources', () => {
  const at = (source, packages, fields = {}) => amoxicillin({ C: packages }, { source, ...fields });
  const shares = (values) => ({
    marketShares: Object.entries(values).map(([source, share]) => ({
      source,
      share,
      sector: null,
      level: null,
    })),
  });
  const both = year([at('A', 10), at('B', 4)]);

  test('that one year lacks are coverage, until they report nil', () => {
    const alone = year([at('A', 11)]);
    expect(explain(both, alone)).toMatchObject({
      parts: only({ coverage: -4, volume: 1 }),
      coverage: [{ cause: 'source', source: 'B', side: 'from', sector: null, did: near(-4) }],
    });
    expect(likeForLike(both, alone)).toEqual(near(0.1));

    const nil = { ...alone, nil: [at('B', 1)] };
    expect(explain(both, nil).parts).toEqual(only({ volume: -3 }));
    expect(likeForLike(both, nil)).toEqual(near(-3 / 14));
  });

  test('are each set against themselves, in their own strata', () => {
    const hospital = (source) => amoxicillin({ H: 2 }, { source });
    expect(
      explain(
        year([...both.rows, hospital('A'), hospital('B')]),
        year([...both.rows, hospital('A')]),
      ),
    ).toMatchObject({
      parts: only({ coverage: -2 }),
      coverage: [{ cause: 'source', source: 'B', level: 'H' }],
    });
  });

  test('of a tier that does not count explain nothing', () => {
    const more = {
      sources: [
        { name: 'A', kind: 'importer' },
        { name: 'B', kind: 'wholesaler' },
      ],
    };
    expect(explain({ ...both, more }, { ...year([at('A', 11)]), more }).parts).toEqual(
      only({ volume: 1 }),
    );
  });

  test('may pass a product between them, under their own ids', () => {
    const cef = ['A', 'B'].map((source) => ceftriaxone({ C: 1 }, { source }));
    const { parts, products } = explain(
      year([...cef, at('A', 10), at('B', 4, { productId: 'B7' })]),
      year([...cef, at('B', 15, { productId: 'B7' })]),
    );
    expect(parts).toEqual(only({ volume: 1 }));
    expect(products).toMatchObject([{ label: 'Amoxil 500 mg', did: near(1) }, { did: near(0) }]);
  });

  test('may use one id for two products', () => {
    const cef = ['A', 'B'].map((source) => ceftriaxone({ C: 1 }, { source }));
    const other = at('B', 4, { label: 'Other' });
    const explainTo = (...rows) =>
      explain(year([...cef, at('A', 10)]), year([...cef, ...rows])).parts;
    expect(explainTo(at('A', 10), other)).toEqual(only({ new: 4 }));
    expect(explainTo(other)).toEqual(only({ new: 4, gone: -10 }));
  });

  test('with market shares make up for a missing one', () => {
    // (5 + 3) ÷ 0.8 = 10, and 5.5 ÷ 0.5 = 11.
    const more = shares({ A: 0.5, B: 0.3 });
    const years = [
      { ...year([at('A', 5), at('B', 3)]), more },
      { ...year([at('A', 5.5)]), more },
    ];
    const { parts, coverage } = explain(...years);
    expect(parts).toEqual(only({ volume: 1 }));
    expect(Object.fromEntries(coverage.map(({ cause, did }) => [cause, did]))).toEqual({
      source: near(-3.75),
      reach: near(3.75),
    });
    expect(likeForLike(...years)).toEqual(near(0.1));
  });

  test('whose shares are entered in one year only have not sold more', () => {
    const narrowed = { ...both, more: shares({ A: 0.5, B: 0.2 }) };
    expect(explain(both, narrowed)).toMatchObject({
      parts: only({ coverage: 6 }),
      coverage: [{ cause: 'reach', did: near(6) }],
    });
    expect(likeForLike(both, narrowed)).toEqual(near(0));
  });
});

describe('months', () => {
  // 365 DDD a package: n ÷ 365 packages are n DDD.
  const sold = (first, last, ddd) =>
    amoxicillin({ C: ddd / 365 }, { months: monthsIn({ first, last }) });
  // 15 DID in the 90 days of winter, and 10 over the year.
  const quarters = year([sold(1, 3, 1350), sold(4, 6, 700), sold(7, 12, 1600)]);

  test('that one year lacks are coverage, and the same months are compared', () => {
    const winter = year([sold(1, 3, 1080)]);
    const { parts, coverage } = explain(quarters, winter);
    expect(parts).toEqual(only({ coverage: 5, volume: -3 }));
    expect(coverage).toMatchObject([{ cause: 'months', side: 'from', did: near(5) }]);
    expect(listMonths(coverage[0].months)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(likeForLike(quarters, winter)).toEqual(near(-0.2));
  });

  test('are coverage too in a year without deliveries, which is divided by 365 days', () => {
    // 1,095 DDD are 3 DID over the year, and 12.17 over their own 90 days.
    const locked = { ...year([sold(1, 3, 1095)]), more: { deliveries: [] } };
    const volume = 15 - 1095 / 90;
    expect(explain(locked, quarters).parts).toEqual(only({ volume, coverage: 7 - volume }));
    expect(likeForLike(locked, quarters)).toEqual(near(1350 / 1095 - 1));
  });

  test('never split a quarter or a year', () => {
    // 1,080 + 120 DDD in 120 days are 10 DID. April has no counterpart.
    const toApril = year([sold(1, 3, 1080), sold(4, 4, 120)]);
    expect(explain(quarters, toApril).parts).toEqual(only({ coverage: 3, volume: -3 }));
    expect(likeForLike(quarters, toApril)).toEqual(near(-0.2));

    const whole = year([amoxicillin({ C: 12 })]);
    expect(explain(whole, toApril).parts).toEqual(only({ coverage: -2 }));
    expect(likeForLike(whole, toApril)).toBeNull();
    expect(explain(whole, quarters).parts).toEqual(only({ volume: -2 }));
  });
});

describe('revision', () => {
  const rows = [amoxicillin({ C: 10 }), ceftriaxone({ C: 5 }), rifampicin({ C: 2 })];
  const under = (reference) => year(rows, undefined, reference);

  test.each([
    ['a changed dose', oneGram, smallIndex, -5],
    ['a dose gained', withoutAmoxicillin, smallIndex, 10],
    ['a dose lost', smallIndex, withoutAmoxicillin, -10],
    ['a class gained', smallIndex, reclassed, 2],
    ['a class lost', reclassed, smallIndex, -2],
  ])('is %s', (_, from, to, revision) => {
    expect(explain(under(from), under(to)).parts).toEqual(only({ revision }));
  });

  test('is not a superseded code', () => {
    // 18.25 g at 50 mg.
    const sold = (atc5) => [productRow({ atc5, strength: 50, packsize: 365 }, { C: 1 })];
    const older = edition({
      atc: [{ code: 'J05AX12', name: 'old', level: 5, atc_class: null, am_class: null }],
      ddd: [{ atc5: 'J05AX12', roa: 'O', salt: null, ddd: 50, ddd_unit: 'MG', notes: null }],
    });
    expect(
      explain(year(sold('J05AX12'), undefined, older), year(sold('J05AJ03')), 'all').substances,
    ).toEqual([{ atc5: 'J05AJ03', did: { from: near(1), to: near(1) }, parts: only({}) }]);
  });
});

describe('for any two years', () => {
  const LAYOUTS = ['GLO/T', 'PUB/T', 'PUB/T PRI/T', 'GLO/C GLO/H', 'PUB/C PUB/H PRI/C', 'PUB/C'];
  const anyPopulations = fc
    .tuple(...[1, 2, 3].map(() => fc.integer({ min: 500, max: 5000 })))
    .map(([all, pri, hospital]) => [
      populationOf(all),
      populationOf(pri, { sector: 'PRI' }),
      populationOf(hospital, { level: 'H', atcClass: 'J01' }),
    ]);
  const anySale = fc.record({
    make: fc.constantFrom(amoxicillin, ceftriaxone, rifampicin),
    productId: fc.constantFrom('a', 'b', 'c'),
    label: fc.constantFrom('x', 'y', 'z'),
    source: fc.constantFrom('', '', 'A', 'B'),
    months: fc.constantFrom(WHOLE_YEAR, 0b1, 0b10, 0b111, 0b111000, 0b111111000000),
    place: fc.nat(5),
    packages: fc.integer({ min: -3, max: 50 }),
  });
  const anyKind = fc.constantFrom(null, 'importer', 'wholesaler', 'hospital');
  const anyShare = fc.constantFrom(0.2, 0.3);
  const anyBasis = fc.record({
    sources: fc.tuple(...['A', 'B'].map((name) => anyKind.map((kind) => ({ name, kind })))),
    marketShares: fc.oneof(
      fc.constant([]),
      fc.tuple(
        ...['', 'A', 'B'].map((source) =>
          anyShare.map((share) => ({ source, share, sector: null, level: null })),
        ),
      ),
    ),
  });
  const anyYear = fc
    .record({
      layout: fc.constantFrom(...LAYOUTS),
      hasProvinces: fc.boolean(),
      isBySubstance: fc.constantFrom(false, false, true),
      sales: fc.array(anySale, { minLength: 1, maxLength: 12 }),
      populations: anyPopulations,
      more: anyBasis,
      reference: fc.constantFrom(smallIndex, oneGram, withoutAmoxicillin, reclassed),
    })
    .map(({ layout, hasProvinces, isBySubstance, sales, populations, reference, more }) => {
      const strata = layout.split(' ');
      const rows = sales.map(({ make, place, packages, ...names }) => {
        const [sector, level] = strata[place % strata.length].split('/');
        const provinceId = hasProvinces ? 1 + Math.floor(place / 3) : null;
        const row = { ...make({ [level]: packages }), ...names, sector, provinceId };
        const { atc5, route, source, months } = row;
        return isBySubstance
          ? substanceRow({ atc5, route, sector, provinceId, source, months }, { [level]: packages })
          : row;
      });
      return { ...year(rows, populations, reference), more };
    });
  const anyScope = fc.constantFrom('antibacterials', 'all', 'J01D');

  const withProvinces = (one) => ({
    ...one,
    populations: [
      ...one.populations,
      ...[1, 2].map((provinceId) => populationOf(200 * provinceId, { provinceId })),
    ],
  });
  const anyReach = fc.oneof(anyYear, anyYear.map(withProvinces));

  function dashboardDid(one, scope) {
    const lines = coverLines(linesOf(one), basisOf(one));
    return totalOf(lines.filter((line) => isInScope(line, scope))).did ?? 0;
  }
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const check = (...args) => fc.assert(fc.property(...args), { seed: 9, numRuns: 200 });

  test('the parts add up to the change, and each list to its part', () => {
    check(anyReach, anyReach, anyScope, (from, to, scope) => {
      const { parts, substances, products, coverage, hasSubstanceRows } = explain(from, to, scope);
      const change = dashboardDid(to, scope) - dashboardDid(from, scope);
      expect(sum(Object.values(parts))).toEqual(near(change));
      for (const one of substances) {
        expect(sum(Object.values(one.parts))).toEqual(near(one.did.to - one.did.from));
      }
      expect(sum(coverage.map(({ did }) => did))).toEqual(near(parts.coverage));
      for (const part of hasSubstanceRows ? ['new', 'gone'] : ['new', 'gone', 'volume']) {
        const own = products.filter((product) => product.part === part);
        expect(sum(own.map(({ did }) => did))).toEqual(near(parts[part]));
      }
    });
  });

  test('the same year gives zeros', () => {
    check(anyReach, anyScope, (one, scope) => {
      expect(explain(one, one, scope).parts).toEqual(only({}));
    });
  });

  test('another population gives only population, and coverage where months are not compared', () => {
    const inWholeYear = (one) => ({
      ...one,
      rows: one.rows.map((row) => ({ ...row, months: WHOLE_YEAR })),
    });
    check(anyYear, anyPopulations, anyScope, (any, populations, scope) => {
      expect(explain(any, { ...any, populations }, scope).parts).toMatchObject({
        volume: near(0),
        new: 0,
        gone: 0,
      });
      const from = inWholeYear(any);
      const to = { ...from, populations };
      const population = dashboardDid(to, scope) - dashboardDid(from, scope);
      expect(explain(from, to, scope).parts).toEqual(only({ population }));
    });
  });

  test('a source that is missing, and other shares, give only coverage', () => {
    check(anyYear, anyBasis, anyScope, (any, { marketShares }, scope) => {
      const from = { ...any, more: { marketShares: any.more.marketShares } };
      const rows = from.rows.filter(({ source }) => source !== 'A');
      const to = { ...from, rows, more: { marketShares } };
      const coverage = dashboardDid(to, scope) - dashboardDid(from, scope);
      expect(explain(from, to, scope).parts).toEqual(only({ coverage }));
    });
  });

  test('another edition gives only revision', () => {
    check(anyYear, anyScope, (from, scope) => {
      const to = { ...from, reference: smallIndex };
      const revision = dashboardDid(to, scope) - dashboardDid(from, scope);
      expect(explain(from, to, scope).parts).toEqual(only({ revision }));
    });
  });
});
