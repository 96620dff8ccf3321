import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import {
  atcPrefix,
  awareSlices,
  calculateRows,
  checkRows,
  coverLines,
  createReference,
  dddOfRecord,
  findDoubleCounts,
  guessHeaderPlace,
  hasError,
  headerPlaces,
  indicatorsOf,
  plainBasis,
  proposeMapping,
  readMapped,
  isInScope,
  readConsumption,
  readReferenceTable,
  slicesOf,
  stateMonths,
  summarise,
  TABLE_NAMES,
  totalOf,
} from './index';
import { populationOf } from './testing/builders';

const textOf = (name) => readFileSync(sharedPath(`data/${name}`), 'utf8');
const sheetsOf = (name) => [{ name: null, rows: Papa.parse(textOf(name)).data }];
const recordsOf = (name) => Papa.parse(textOf(name), { header: true, skipEmptyLines: true }).data;

const NOTHING_STORED = { lines: [], rows: [], sources: [] };

/** Equal to a relative 1e-9. */
const near = (value) => expect.closeTo(Number(value), -Math.log10(2e-9 * Math.abs(value)));

function readingOptions() {
  const tables = TABLE_NAMES.map((table) => [
    table,
    readReferenceTable(table, sheetsOf(`reference/${table}.csv`)).lines,
  ]);
  const reference = createReference(Object.fromEntries(tables));
  return { country: 'NPL', provinces: [], indexYear: 2026, currentYear: 2026, reference };
}

function calculate(name) {
  const options = readingOptions();
  const { rows, findings } = readConsumption(sheetsOf(name), options);
  return { rows, findings, results: calculateRows(rows, options.reference).results };
}

describeWithShared("the answers of WHO's GLASS application", () => {
  const { rows, results } = calculate('known-answers/products.csv');

  function figuresOf(isWanted) {
    const records = rows.flatMap((row, index) =>
      isWanted(row) ? row.levels.map((level) => ({ row, result: results[index], level })) : [],
    );
    return {
      ddd: records.reduce(
        (sum, { row, result, level }) => sum + dddOfRecord(row, result, level),
        0,
      ),
      packages: records.reduce((sum, { row, level }) => sum + row.packages[level], 0),
      aware: [...new Set(records.map(({ result }) => result.aware))],
    };
  }
  const expectedOf = (line) => ({
    ddd: near(line.DDD),
    packages: Number(line.PACKAGES),
    aware: [line.AWARE],
  });

  test.each(recordsOf('known-answers/expected.csv'))('product $PRODUCT_ID', (line) => {
    expect(figuresOf((row) => row.productId === line.PRODUCT_ID)).toEqual(expectedOf(line));
  });

  test.each(recordsOf('known-answers/expected-totals.csv'))(
    'total of $ATC5 $ROUTE_ADMIN $COMBINATION',
    (line) => {
      const key = [line.YEAR, line.ATC5, line.ROUTE_ADMIN, line.COMBINATION].join();
      const figures = figuresOf(
        (row) => [row.year, row.atc5, row.route, row.combination].join() === key,
      );
      expect(figures).toEqual(expectedOf(line));
    },
  );

  test('four products are repeated', () => {
    const repeats = checkRows(rows).filter(({ code }) => code === 'duplicate_row');
    expect(repeats.map(({ params }) => params.id)).toEqual(
      Array(4).fill(expect.stringMatching(/-P36-3$/)),
    );
  });

  test('the products that it rejects are refused', () => {
    const rejected = calculate('known-answers/rejected.csv');
    expect(rejected.rows).toEqual([]);
    expect(rejected.findings.map(({ row, code }) => [row, code])).toEqual(
      recordsOf('known-answers/rejected.csv').map((line, index) => [index + 2, line.FINDING]),
    );
  });
});

describeWithShared('the sample country', () => {
  const sample = JSON.parse(textOf('samples/expected.json'));
  const { rows, results } = calculate('samples/products-long.csv');
  const populations = Object.entries(sample.population).map(([year, people]) =>
    populationOf(people, { year: Number(year) }),
  );
  const summary = summarise(rows, results);

  const sliced = (codeOf) => (lines) => slicesOf(lines, codeOf);
  const BREAKDOWNS = {
    by_atc3: sliced((line) => atcPrefix(line.atc5, 3)),
    by_route: sliced((line) => line.route),
    by_stratum: sliced((line) => `${line.sector}/${line.level}`),
    by_class: sliced((line) => line.amClass),
    by_aware: awareSlices,
  };

  test('has no repeats or overlaps', () => {
    expect([...checkRows(rows), ...findDoubleCounts(rows, NOTHING_STORED)]).toEqual([]);
  });

  describe.each(Object.entries(sample.years))('in %s', (year, expected) => {
    const ofYear = (all) => all.filter((one) => one.year === Number(year));
    const { deliveries } = stateMonths({ rows: ofYear(rows), skipped: [] }, {});
    const lines = coverLines(ofYear(summary), { ...plainBasis(populations), deliveries });

    test.each(['antibacterials', 'J01', 'all'])('has the total and breakdowns of %s', (scope) => {
      const scoped = lines.filter((line) => isInScope(line, scope));
      const { ddd, did, ...breakdowns } = expected[scope];
      expect(totalOf(scoped)).toMatchObject({ ddd: near(ddd), did: near(did) });
      for (const [name, slices] of Object.entries(breakdowns)) {
        const actual = BREAKDOWNS[name](scoped);
        expect(actual.map(({ code }) => code).sort()).toEqual(Object.keys(slices).sort());
        for (const { code, ...figures } of actual) {
          const slice = slices[code];
          expect(figures).toEqual({
            ddd: near(slice.ddd),
            did: near(slice.did),
            share: near(slice.share),
          });
        }
      }
    });

    test('has the indicators', () => {
      const { access_share, access_to_watch, broad_to_narrow, du75, du90 } = expected.indicators;
      expect(indicatorsOf(lines)).toEqual({
        accessShare: near(access_share),
        accessToWatch: near(access_to_watch),
        broadToNarrow: near(broad_to_narrow),
        oralShare: near(expected.antibacterials.by_route.O.share),
        parenteralShare: near(expected.antibacterials.by_route.P.share),
        du75,
        du90,
      });
    });

    test('counts its rows, and those left out', () => {
      const leftOut = lines.filter((line) => line.leftOut);
      const sum = (some, field) => some.reduce((total, line) => total + line[field], 0);
      const products = rows.flatMap((row, index) =>
        row.year === Number(year) && results[index].leftOut
          ? [[row.productId, results[index].leftOut]]
          : [],
      );
      expect(sum(lines, 'rows')).toBe(expected.rows);
      expect(expected.left_out).toMatchObject({
        rows: sum(leftOut, 'rows'),
        records: sum(leftOut, 'records'),
        packages: sum(leftOut, 'packages'),
      });
      expect(Object.fromEntries(products)).toEqual(expected.left_out.products);
    });
  });
});

describeWithShared("the Danish hospitals' table of DDD", () => {
  const text = gunzipSync(readFileSync(sharedPath('data/real/danish-hospitals.csv.gz'))).toString();
  const sheets = [{ name: null, separator: ',', rows: Papa.parse(text.trim()).data }];
  const options = { ...readingOptions(), country: 'DNK', sector: 'PUB', level: 'H' };
  const place = guessHeaderPlace(headerPlaces(sheets));
  const { mapping } = proposeMapping(place, options);
  const catalogue = { products: [], skippedLabels: [] };
  const file = readMapped(sheets, mapping, { ...options, catalogue, atcVersion: 'current' });
  const { results, findings } = calculateRows(file.rows, options.reference);
  const lines = summarise(file.rows, results);

  test('is proposed its columns, and its regions only where they are provinces', () => {
    expect(mapping.columns).toEqual({
      PERIOD: 'month',
      ATC5: 'atc',
      DDD: 'ddd',
      SOURCE: 'hospital',
    });
    const provinces = [{ id: 1, name: 'Hovedstaden', code: null }];
    expect(proposeMapping(place, { ...options, provinces }).mapping.columns.PROVINCE).toBe(
      'region',
    );
  });

  test('is read whole, with few findings', () => {
    const all = [
      ...file.findings,
      ...findings,
      ...checkRows(file.rows, true),
      ...findDoubleCounts(file.rows, NOTHING_STORED),
    ];
    expect([file.rows.length, file.sources.length, hasError(all)]).toEqual([51_999, 20, false]);
    expect(all.length).toBeLessThan(20);
  });

  test.each([
    [2015, 12, 3_682_106.42, 57.199],
    [2017, 12, 3_996_864.72, 60.32],
    [2020, 12, 3_793_841.32, 61.558],
    [2021, 7, 2_086_225.43, 62.013],
    [2020, 7, 2_135_161.29, null],
  ])('has in %s, up to month %s, %s DDD', (year, last, ddd, access) => {
    const own = lines.filter(
      (line) => line.year === year && line.months < 2 ** last && line.amClass === 'ATB',
    );
    const sum = (some) => some.reduce((total, line) => total + line.ddd, 0);
    expect(sum(own)).toBeCloseTo(ddd, 2);
    if (access)
      expect((100 * sum(own.filter(({ aware }) => aware === 'Access'))) / ddd).toBeCloseTo(
        access,
        3,
      );
  });
});
