import fc from 'fast-check';
import { calculateRow } from '../calculation/calculateRow';
import { explainChange, inBothYears, sumSales } from '../explanation';
import { coverLines } from '../figures/coverLines';
import { isInScope } from '../figures/scope';
import { summarise } from '../figures/summarise';
import { applyFix, blocksTouchedBy, findSuspicions } from '../plausibility';
import { createReference } from '../reference/reference';
import { plainBasis } from '../sources/basis';
import { populationOf, productRow, substanceRow } from '../testing/builders';
import { deliveriesOf } from '../testing/deliveriesOf';
import { packRows } from '../testing/packRows';
import { createSalesList } from '../testing/plainSales';
import { smallIndex, smallTables } from '../testing/smallIndex';
import { summariseBlocks, withLevels } from './index';

// Blocks must give what the same rows give one by one. All sales are invented.

const PRODUCTS = [
  ...Array.from({ length: 12 }, (_, at) => ({ packsize: [10, 14, 21][at % 3], label: `L${at}` })),
  { strengthUnit: 'G' },
  { productId: 'P0', label: 'L0', packsize: 10, strength: 250 },
  { productId: 'P1', label: 'l1', packsize: 14 },
  { label: 'L2', packsize: 21 },
  { atc5: 'J01DD04', route: 'P', packsize: 1 },
  { atc5: 'J01FA01', packsize: 7 },
  { atc5: 'J01XA03' },
  { atc5: 'P01AB01' },
].map((fields, at) => ({ productId: `P${at}`, label: `Other ${at}`, ...fields }));
const SOURCES = [
  { name: 'A', kind: 'wholesaler', countsNationally: true },
  { name: 'B', kind: 'wholesaler', countsNationally: true },
  { name: 'C', kind: 'hospital', countsNationally: false },
];
const revised = createReference({
  ...smallTables,
  ddd: smallTables.ddd.map((line) => (line.atc5 === 'J01CA04' ? { ...line, ddd: 1 } : line)),
});

// Small amounts cancel each other, and large ones are warned of.
const amount = fc.constantFrom(5, 5, -5, 0, 2.5, 42, 210, 4200, 4_200_000);
const place = fc.record({
  source: fc.constantFrom('A', 'A', 'A', 'B', 'C'),
  months: fc.constantFrom(1, 1, 2, 4, 7, 0xfff),
  sector: fc.constantFrom('PUB', 'PUB', 'PRI'),
  provinceId: fc.constantFrom(null, 1, 1, 2),
});
const sale = fc.record({
  at: fc.nat(5),
  product: fc.nat(PRODUCTS.length + 1),
  amounts: fc.record({ C: amount, H: amount }, { requiredKeys: ['C'] }),
  isInUnits: fc.constantFrom(false, false, false, false, true),
});
const year = fc.record({
  places: fc.array(place, { minLength: 1, maxLength: 6 }),
  sales: fc.array(sale, { maxLength: 150, size: 'max' }),
  people: fc.constantFrom(100, 100_000, 120_000, 3_000_000, null),
});

function factsOf(year, { places, sales, people }) {
  const rows = sales.map(({ at, product, amounts, isInUnits }, index) => {
    const fields = { ...places[at % places.length], year, rowNumber: index + 2 };
    const levels = Object.keys(amounts).filter((level) => amounts[level] !== 0);
    if (!PRODUCTS[product])
      return substanceRow({ ...fields, levels, route: product % 2 ? 'O' : '' }, amounts);
    const row = productRow({ ...PRODUCTS[product], ...fields, levels }, amounts);
    return isInUnits ? { ...row, quantity: { unit: 'units', amounts: row.packages } } : row;
  });
  return {
    year,
    rows: rows.map((row) => ({ row, result: calculateRow(row, smallIndex) })),
    basis: {
      ...plainBasis(people ? [populationOf(people, { year })] : []),
      ...{ sources: SOURCES, deliveries: deliveriesOf(rows), provinceIds: [1, 2] },
    },
  };
}

/** Sums in another order differ in their last digits, which are those of `size` at worst. */
function about(value, size = 0) {
  if (typeof value === 'number') {
    const room = 1e-9 * Math.max(size, Math.abs(value));
    return Number.isFinite(value) && room > 0 ? expect.closeTo(value, -Math.log10(room)) : value;
  }
  if (Array.isArray(value)) return value.map((one) => about(one, size));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, about(one, size)]));
}

test('stored blocks beside a file give the warnings of their rows, and a fix touches the same', () => {
  const tools = {
    reference: smallIndex,
    readLabel: () => ({ strength: null, doubts: [], reasons: [] }),
  };
  const codes = new Set();
  fc.assert(
    fc.property(year, year, fc.nat(200), (first, second, storedCount) => {
      const [before, now] = [factsOf(2022, first), factsOf(2023, second)];
      const storedRows = now.rows.slice(0, storedCount);
      const stored = packRows(storedRows);
      const plain = findSuspicions(now, before, tools);
      const packed = findSuspicions(
        { ...now, stored, rows: now.rows.slice(storedCount) },
        { ...before, stored: packRows(before.rows), rows: [] },
        tools,
      );
      const sorted = (all) =>
        all.map(({ fix, ...one }) => ({ ...one, ...fix, sources: fix?.sources?.toSorted() }));
      expect(sorted(packed)).toEqual(about(sorted(plain)));

      for (const { code, fix } of plain) {
        codes.add(code);
        if (!fix) continue;
        const isTouched = (id) => applyFix(storedRows[id - 1].row, fix) !== storedRows[id - 1].row;
        expect(blocksTouchedBy(stored, fix)).toEqual(
          stored.blocks.filter(({ ids }) => ids.some(isTouched)),
        );
      }
    }),
    { seed: 19, numRuns: 100, endOnFailure: true },
  );
  expect(codes.size).toBeGreaterThanOrEqual(8);
});

test('summed sales explain a change as single rows do', () => {
  const question = fc.record({
    scope: fc.constantFrom('antibacterials', 'all', 'J01C'),
    level: fc.constantFrom(null, null, 'C'),
    focus: fc.constantFrom({}, {}, { sourceNames: ['C'] }),
    isRevised: fc.boolean(),
  });
  const peopled = year.filter(({ people }) => people !== null);
  const causes = new Set();
  fc.assert(
    fc.property(peopled, peopled, question, (from, to, { scope, level, focus, isRevised }) => {
      const facts = { from: factsOf(2022, from), to: factsOf(2023, to) };
      const isInStratum = (one) => !level || one.level === level;
      const years = inBothYears((side) => {
        const { basis, rows } = facts[side];
        const provinces = [1, 2].map((provinceId) => ({ ...basis.populations[0], provinceId }));
        const halves = provinces.map((one) => ({ ...one, population: one.population / 2 }));
        return {
          ...{ focus, rows: packRows(rows) },
          basis: { ...basis, populations: [...basis.populations, ...halves] },
          isAsked: (line) => isInScope(line, scope) && isInStratum(line),
          restateUnder: isRevised && side === 'from' ? revised : undefined,
        };
      });
      const single = inBothYears((side) => {
        const list = createSalesList(years[side]);
        for (const { row, result } of facts[side].rows) list.add(row, result);
        return list.year();
      });
      const plain = explainChange(single, isInStratum);
      const summed = explainChange(sumSales(years, isInStratum), isInStratum);

      // Effects that are equal but for rounding may change places.
      const byName = (explained) => {
        const sort = (all, nameOf) => all.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
        const nameOf = (one) => JSON.stringify({ ...one, did: 0, ddd: 0, parts: 0 });
        const { substances, products, coverage } = explained;
        const lists = Object.entries({ substances, products, coverage });
        return { ...explained, ...Object.fromEntries(lists.map(([k, v]) => [k, sort(v, nameOf)])) };
      };
      const size = Math.max(1, ...plain.substances.flatMap(({ did }) => Object.values(did)));
      expect(byName(summed)).toEqual(about(byName(plain), size / 1000));
      for (const { cause } of plain.coverage) causes.add(cause);
    }),
    { seed: 19, numRuns: 100, endOnFailure: true },
  );
  expect([...causes]).toEqual(
    expect.arrayContaining(['source', 'months', 'reach', 'stratum', 'province']),
  );
});

test('blocks whose rows lose levels sum as those rows do', () => {
  fc.assert(
    fc.property(year, (given) => {
      const { rows, basis } = factsOf(2023, given);
      const levelsAfter = (id) =>
        [undefined, [], rows[id - 1].row.levels.filter((level) => level !== 'C')][id % 3];
      const { articles, blocks } = packRows(rows);
      const left = { articles, blocks: blocks.flatMap((one) => withLevels(one, levelsAfter)) };
      const plain = summarise(
        rows.map(({ row }, at) => ({ ...row, levels: levelsAfter(at + 1) ?? row.levels })),
        rows.map(({ result }) => result),
      );
      const nameOf = (line) => JSON.stringify({ ...line, ddd: 0, packages: 0 });
      const covered = (lines) =>
        coverLines(lines, basis).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
      expect(covered(summariseBlocks(left))).toEqual(about(covered(plain), 10));
    }),
    { seed: 19, numRuns: 30, endOnFailure: true },
  );
});
