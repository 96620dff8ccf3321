import {
  amountsOf,
  coverLines,
  coverWith,
  isPartYear,
  createFocusedTerms,
  groupBy,
  productOf,
  summarise,
  totalOf,
} from '@amc-portal/amc-core';
import fc from 'fast-check';
import { loadReference } from '../../../reference';
import { isPartOf, linesAround } from '../../../results/charts/narrow';
import { AMOXICILLIN, CEFTRIAXONE, TYPED_AMOXICILLIN } from '../../../testing/testFiles';
import { setUpTestPortal } from '../../../testing/testPortal';
import { createCountries, MONTHS } from '../../../testing/testSources';
import { loadFinder } from '../../warnings/findWarnings';
import { readBasis } from '../basis';
import { readSourceLines, summariseRows } from '../periodLines';
import { readAllRows } from '../rows';
import { settleYears } from '../settleYears';
import { findSubmission } from '../submissions';
import { readSummary } from '../summary';
import { ColumnWriter, createColumnReader } from './numberColumns';
import { readPackedRows } from './readPackedRows';
import { readUnpacked } from './storePacks';

// What is stored to spare reading the rows must say what the rows say. All sales are invented.

const portal = setUpTestPortal();
const newCountry = createCountries(portal);

const PRODUCTS = [
  AMOXICILLIN,
  { ...AMOXICILLIN, LABEL: AMOXICILLIN.LABEL.toUpperCase() },
  CEFTRIAXONE,
  { ...AMOXICILLIN, PRODUCT_ID: 'short', LABEL: 'Amoxicillin 250 mg x 20', STRENGTH: 250 },
  { ...AMOXICILLIN, PRODUCT_ID: 'empty', LABEL: 'Unknown', STRENGTH: 0 },
];
const near = (value) => (value === null ? null : expect.closeTo(value, 4));
const nearAll = ({ packages, ddd, did }) => ({
  packages: near(packages),
  ddd: near(ddd),
  did: near(did),
});

function sumOf(rows) {
  const sum = (field) => rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  const did = rows.some((row) => row.did === null) ? null : sum('did');
  return nearAll({ packages: sum('packages'), ddd: sum('ddd'), did });
}

function traceRowByRow(rows, basis, query) {
  const termsOf = createFocusedTerms(basis, summariseRows(rows));
  const traced = rows.flatMap(({ id, row, result }) => {
    const own = coverWith(summarise([row], [result]), termsOf);
    const lines = query.left_out
      ? linesAround(own, query).filter((line) => line.leftOut)
      : own.filter((line) => isPartOf(line, query));
    if (lines.length === 0) return [];
    const { ddd, did } = result.leftOut ? { ddd: null, did: null } : totalOf(lines);
    return {
      ...{ id, ddd, did, label: row.label ?? result.atc5, atc5: result.atc5, route: row.route },
      ...{ sector: row.sector, left_out: result.leftOut },
      packages: lines.reduce((sum, line) => sum + line.packages, 0),
    };
  });
  traced.sort((a, b) => (b.ddd ?? b.packages) - (a.ddd ?? a.packages) || a.id - b.id);
  const { page = 1, page_size = 20, search = '' } = query;
  const matching = traced.filter(({ label }) => label.toLowerCase().includes(search));
  const results = matching.slice((page - 1) * page_size, page * page_size);
  const others = sumOf(traced.filter((row) => !results.includes(row)));
  return { count: matching.length, results, others, total: sumOf(traced) };
}

const descriptionOf = (row) =>
  row.kind === 'product'
    ? { ...productOf(row), details: null }
    : [row.atc5, row.route, row.salt, row.combination, row.atcVersion];

function unpack({ articles, blocks }) {
  const rows = blocks.flatMap((block) =>
    Array.from(block.ids, (id, at) => ({
      id,
      place: [block.source, block.months, block.sector, block.provinceId, block.uploadId],
      line: [block.sheet, block.rowNumbers[at] || null],
      description: descriptionOf(articles[block.articles[at]].row),
      result: articles[block.articles[at]].result,
      amounts: block.levels.map((one) => [one.level, one.units[at], one.packages[at]]),
      hasQuantity: block.hasQuantity,
    })),
  );
  return rows.sort((a, b) => a.id - b.id);
}

function bySource(lines) {
  const keyOf = ({ source, sector, provinceId, level, atc5, route, leftOut }) =>
    [source, sector, provinceId, level, atc5, route, leftOut].join();
  const sumsOf = (own) =>
    ['ddd', 'packages', 'quantity', 'records', 'rows'].map((field) =>
      own.reduce((sum, line) => sum + line[field], 0).toFixed(3),
    );
  return Object.fromEntries(Array.from(groupBy(lines, keyOf), ([key, own]) => [key, sumsOf(own)]));
}

async function expectAsRows({ country, get }, queries) {
  const db = portal.database.read;
  const submission = await findSubmission(db, country, 2023);
  const [rows, basis] = [await readAllRows(db, submission), await readBasis(db, submission)];

  expect(await readUnpacked(db, submission.id)).toEqual([]);
  expect(JSON.stringify(unpack(await readPackedRows(db, submission)), null, 1)).toBe(
    JSON.stringify(
      rows.map(({ id, uploadId, row, result }) => ({
        id,
        place: [row.source, row.months, row.sector, row.provinceId, uploadId],
        line: [row.sheet, row.rowNumber],
        description: descriptionOf(row),
        result,
        amounts: row.levels.map((level) => [
          level,
          amountsOf(row)[level],
          row.packages[level] ?? 0,
        ]),
        hasQuantity: Boolean(row.quantity),
      })),
      null,
      1,
    ),
  );
  expect(bySource(await readSourceLines(db, submission))).toEqual(bySource(summariseRows(rows)));
  const figuresOf = (lines) =>
    lines
      .map(({ ddd, packages, ...line }) => [
        ...['sector', 'level', 'provinceId', 'atc5', 'route', 'leftOut', 'rows'].map(
          (f) => line[f],
        ),
        ...[line.population, line.reportedMonths, ddd.toFixed(3), packages.toFixed(3)],
      ])
      .map(String)
      .sort();
  const covered = coverLines(summariseRows(rows), basis);
  expect(figuresOf(await readSummary(db, submission))).toEqual(figuresOf(covered));
  expect(submission.is_part_year).toBe(Number(isPartYear(covered)));

  for (const own of queries) {
    const query = { input_country: country, reporting_year: 2023, scope: 'all', ...own };
    const trace = await get('aggregate-data/trace/', query);
    expect(trace).toMatchObject(traceRowByRow(rows, basis, query));
  }
  const find = await loadFinder(db, await loadReference(db, submission.edition_id));
  expect((await get('glass-data/warning-list/')).results).toMatchObject(
    find({ year: 2023, rows, basis }, null).map(({ key, places, effectDid }) => ({
      ...{ key, places },
      effect_did: near(effectDid),
    })),
  );
}

/** With enough periods for its sums by source to be stored. */
async function newLargeYear(population) {
  const country = await newCountry(population);
  for (const name of ['North', 'South']) await country.post('auth/province-create/', { name });
  const rows = MONTHS.flatMap((PERIOD, month) =>
    [AMOXICILLIN, PRODUCTS[3]].map((product, at) => ({
      ...{ ...product, PERIOD, PROVINCE: month % 2 ? 'North' : 'South' },
      ...{ COMMUNITY_PACKAGES: 3 + month + at, HOSPITAL_PACKAGES: 1 + (month % 3) },
    })),
  );
  const stored = await country.upload(rows, { source: 'A', months: '2023-01/2023-12' });
  expect(stored).toEqual(expect.objectContaining({ data: expect.objectContaining({ rows: 24 }) }));
  return country;
}

const pick = (all, at) => all[at % all.length];

const ACTIONS = {
  async upload({ upload }, { at, source, mode, PERIOD, sales }, uploads) {
    const rows = sales.map(([product, community, hospital]) => ({
      ...{ ...PRODUCTS[product], PERIOD, PROVINCE: pick(['North', 'South'], at) },
      ...{ COMMUNITY_PACKAGES: community, ...(at % 3 > 0 && { HOSPITAL_PACKAGES: hospital }) },
    }));
    const { data } = await upload(rows, { source, mode });
    return data && uploads.push(data.id);
  },
  async substances({ upload }, { at, PERIOD }, uploads) {
    const line = { ROUTE_ADMIN: 'O', LEVEL: 'C', PERIOD, DDD: at + 0.5 };
    const rows = [
      { ...line, ATC5: 'P01AB01', PACKAGES: 7 },
      { ...line, ATC5: 'P01AB02' },
    ];
    const { data } = await upload(rows, { source: 'D', mode: 'replace' });
    return data && uploads.push(data.id);
  },
  undo: async ({ undo }, _, uploads) => (await undo(uploads.pop() ?? 0)).status === 200,
  async enter({ post }, { at, PERIOD: period }) {
    const typed = { ...TYPED_AMOXICILLIN, source: 'B', sector: 'PUB', period };
    return (await post('glass-data/glass-form-create/', { ...typed, hospital_packages: at + 1 }))
      .body.data;
  },
  async deleteEntry({ get, post, country }) {
    const { results } = await get('glass-data/glass-form-list/', { input_country: country });
    return results[0] && post('glass-data/glass-form-delete/', { ids: [results[0].id] });
  },
  async deleteRow({ get, post, country }, { at }) {
    const { results } = await get('aggregate-data/list/', { input_country: country });
    return (await post('aggregate-data/bulk-delete/', { ids: [pick(results, at).id] })).body.data;
  },
  async correct({ get }, { at }) {
    const { id } = pick((await get('glass-data/list/')).results, at);
    const edit = pick([{ packsize: 7 + at }, { atc5: 'J01AA02' }, { label: `New ${at}` }], at);
    return (await portal.admin.put(`glass-data/update/${id}/`, edit)).body.data;
  },
  async fix({ get, post }) {
    const warning = (await get('glass-data/warning-list/')).results.find(({ fix }) => fix);
    return warning && (await post('glass-data/warning-fix/', { key: warning.key })).body.data;
  },
  people: async ({ post }, { at }) =>
    (await post('glass-data/population-create/', { population: 500 + at, sector: 'PUB' })).body
      .data,
  merge: async ({ post }) => (await post('sources/merge/', { source: 'B', into: 'A' })).body.data,
};

test('after any change, the packed rows, the sums, the trace and the warnings follow the rows', async () => {
  const amount = fc.constantFrom(0, 1, 12, 2.5, -3, 70_000);
  const details = fc.record({
    at: fc.nat(20),
    source: fc.constantFrom('A', 'A', 'B'),
    mode: fc.constantFrom('supplement', 'replace', 'replace'),
    PERIOD: fc.constantFrom('2023-01', '2023-02', '2023-Q2'),
    sales: fc.array(fc.tuple(fc.nat(PRODUCTS.length - 1), amount, amount), { minLength: 2 }),
    query: fc.constantFrom(
      { left_out: true },
      { care_level: 'H', page: 2, page_size: 4 },
      { search: 'x 30', page_size: 3 },
      { scope: 'antibacterials', atc: ['J01C'] },
    ),
  });
  const names = [...Object.keys(ACTIONS), 'upload', 'upload', 'upload'];
  const done = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(names, { minLength: names.length }),
      fc.array(details, { minLength: names.length, maxLength: names.length }),
      fc.constantFrom(1000, null),
      async (order, steps, population) => {
        const country = await newLargeYear(population);
        const uploads = [];
        await ACTIONS.enter(country, { at: 0, PERIOD: '2023-12' });
        for (const [at, name] of order.entries()) {
          if (await ACTIONS[name](country, steps[at], uploads)) done.add(name);
          await expectAsRows(country, [steps[at].query]);
        }
      },
    ),
    {
      seed: 19,
      numRuns: 3,
      endOnFailure: true,
    },
  );
  expect(done).toEqual(new Set(names));
}, 120_000);

test('the years of an earlier release are packed at the start, and keep their revision', async () => {
  const country = await newLargeYear(1000);
  const db = portal.database.read;
  const before = await findSubmission(db, country.country, 2023);
  const sums = db.selectFrom('source_lines').select('atc5').where('submission_id', '=', before.id);
  const stored = await sums.execute();
  expect(stored).toHaveLength(4);
  await portal.database.write(async (trx) => {
    await trx.deleteFrom('packed_deliveries').execute();
    await trx.deleteFrom('source_lines').execute();
  });
  await settleYears(portal.database);
  expect(await sums.execute()).toEqual(stored);
  expect(await findSubmission(db, country.country, 2023)).toEqual(before);
  await expectAsRows(country, [{}]);
});

test('a delivery of many rows is packed in parts, and any page of it is traced', async () => {
  const country = await newCountry();
  const rows = Array.from({ length: 10_100 }, (_, at) => ({
    ...{ ...AMOXICILLIN, PRODUCT_ID: `P${at % 20}`, PERIOD: MONTHS[at % 12] },
    COMMUNITY_PACKAGES: 1 + ((at * 7919) % 1009),
  }));
  expect((await country.upload(rows)).data.rows).toBe(10_100);
  await expectAsRows(country, [{ page: 40 }]);
}, 60_000);

test('numbers come back from their columns unchanged', () => {
  const wholeUpTo = (most) => fc.array(fc.integer({ min: -most, max: most }), { minLength: 1 });
  const column = fc.oneof(
    ...[2 ** 15, 2 ** 31, Number.MAX_SAFE_INTEGER].map(wholeUpTo),
    fc.constantFrom([0, 2 ** 16 - 1], [0, 2 ** 16], [-1, 2 ** 32 - 2], [0, 2 ** 32]),
    fc.array(
      fc.double({ noNaN: true }).map((value) => value + 0),
      { minLength: 1 },
    ),
  );
  fc.assert(
    fc.property(fc.array(column), (columns) => {
      const writer = new ColumnWriter();
      const places = columns.map((values) => writer.add(values));
      const read = createColumnReader(Buffer.concat([Buffer.of(0), writer.bytes()]).subarray(1));
      expect(places.map((place) => [...read(place)])).toEqual(columns);
    }),
    { seed: 19 },
  );
});
