import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import * as XLSX from '@e965/xlsx';
import Papa from 'papaparse';
import { extractsOf, messagesOf, send, WITH_POPULATION } from '../../testing/testExtracts';
import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  sharedFile,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';
import { tableOf } from '../../testing/testTables';

const EXPORT = 'glass-data/aggregated-data-export/';
const COUNT = 'glass-data/aggregated-data-count/';
const FORMATS = ['csv', 'xlsx'];
const UNKNOWN = { ...AMOXICILLIN, PRODUCT_ID: 'odd', ATC5: 'J01CA99' };

async function readLines(client, query) {
  const { status, body } = await client.get(EXPORT, query);
  expect(status).toBe(200);
  return Papa.parse<Record<string, string>>(body, { header: true, skipEmptyLines: true }).data;
}
const readCount = async (client, query) => (await client.get(COUNT, query)).body.data;
const sum = (lines, column) => lines.reduce((total, line) => total + Number(line[column]), 0);

async function uploadAgain(client, country, format, detail = 'product') {
  const { bytes } = await client.get(EXPORT, { countries: country, detail, format });
  const aggregated_file = new File([bytes], `extract.${format}`);
  const form = { country, aggregated_file, mode: 'replace' };
  const { body } = await client.postForm('aggregate-data/create/', form);
  expect(body).toHaveProperty('data.id');
  return body.data;
}

const portal = setUpTestPortal();

describe('the extract', () => {
  const focalPoint = (country) => portal.addUser({ role: 'Country Focal Point', country });

  test('gives a line for each substance and stratum, and counts the rows without a DDD', async () => {
    const user = await focalPoint('KEN');
    await uploadSales(portal.admin, 'KEN', [
      { ...AMOXICILLIN, COMMUNITY_PACKAGES: 70 },
      { ...AMOXICILLIN, PRODUCT_ID: 'twin', COMMUNITY_PACKAGES: 3 },
      { ...UNKNOWN, COMMUNITY_PACKAGES: 9 },
      { ...CEFTRIAXONE, YEAR: 2022, HOSPITAL_PACKAGES: 4 },
    ]);
    const population = { country: 'KEN', year: 2023, population: 1000 };
    await portal.admin.post('glass-data/population-create/', population);

    expect(await readLines(user, { countries: 'ken,KEN', years: '' })).toMatchObject([
      { year: '2022', level: 'H', aware: 'Watch', ddd: '20', did: '', status: 'draft' },
      { country: 'KEN', sector: 'PUB', atc5: 'J01CA04', packages: '73', ddd: '730', did: '2' },
    ]);
    expect(await readCount(user, {})).toMatchObject({
      rows: 2,
      left_out: 1,
      is_population_missing: true,
    });
    expect(await readCount(user, { scope: 'J01D' })).toMatchObject({ rows: 1, left_out: 0 });
    expect(await readLines(user, { years: 2023, detail: 'product' })).toMatchObject([
      { product_id: 'amox', ddd: '700', left_out: '' },
      { product_id: 'twin', ddd: '30' },
      { product_id: 'odd', community_packages: '9', ddd: '', did: '', left_out: 'atc_unknown' },
    ]);
    expect((await user.get(EXPORT, { years: '2023,soon' })).body.errors).toBeDefined();
  });

  test("shows another country's figures only once approved, and never its products", async () => {
    await focalPoint('BTN');
    const user = await focalPoint('LKA');
    const sales = [2022, 2023].map((YEAR) => ({ ...AMOXICILLIN, YEAR, TOTAL_PACKAGES: 1 }));
    await uploadSales(portal.admin, 'BTN', sales);
    await setStatus(portal, 'BTN', 2022, 'approved');
    await setStatus(portal, 'BTN', 2023, 'submitted');

    for (const query of [{}, { countries: 'BTN' }]) {
      expect(await readLines(user, query)).toMatchObject([{ country: 'BTN', year: '2022' }]);
      expect(await readCount(user, query)).toMatchObject({ rows: 1, is_provisional: false });
    }
    expect(await readLines(user, { detail: 'product' })).toEqual([]);
    const narrow = await portal.addUser({ role: ['view_extractdata'], country: 'BTN' });
    for (const path of [EXPORT, COUNT]) {
      expect((await user.get(path, { countries: 'BTN', detail: 'product' })).status).toBe(403);
      expect((await narrow.get(path, { detail: 'product' })).status).toBe(403);
      expect((await narrow.get(path, { countries: 'LKA' })).status).toBe(403);
    }
  });

  test('brings text, zeros, provinces and decimals back unchanged, and no replaced amount', async () => {
    await focalPoint('GHA');
    await portal.admin.post('auth/province-create/', { country: 'GHA', name: 'Volta' });
    const common = { PROVINCE: 'Volta', FORM: '+tablet & <b> é', PRODUCT_NAME: '_x0041_' };
    const sales = [
      { ...AMOXICILLIN, PRODUCT_ID: '007', LABEL: '=1+1', COMMUNITY_PACKAGES: 1.408 },
      { ...CEFTRIAXONE, LABEL: '@SUM(A1)', COMMUNITY_PACKAGES: -2.125, HOSPITAL_PACKAGES: 50 },
      { ...AMOXICILLIN, PRODUCT_ID: 'none', COMMUNITY_PACKAGES: 0 },
    ].map((row) => ({ ...row, ...common }));
    await uploadSales(portal.admin, 'GHA', sales, { decimal_mark: '.' });
    const hospital = [{ ...AMOXICILLIN, ...common, HOSPITAL_PACKAGES: 2 }];
    await uploadSales(portal.admin, 'GHA', hospital, { mode: 'replace' });

    const query = { countries: 'GHA', detail: 'product' };
    const before = await readLines(portal.admin, query);
    expect(before).toMatchObject([
      { product_id: '007', label: "'=1+1", community_packages: '1.4080', province: 'Volta' },
      { label: "'@SUM(A1)", community_packages: '-2.1250', hospital_packages: '' },
      { community_packages: '0', hospital_packages: '', product_name: '_x0041_' },
      { hospital_packages: '2', form: "'+tablet & <b> é" },
    ]);
    const { bytes } = await portal.admin.get(EXPORT, { ...query, format: 'xlsx' });
    const label = XLSX.read(bytes).Sheets.Data.D2;
    expect([label.t, label.v, label.f]).toEqual(['s', '=1+1', undefined]);

    for (const format of FORMATS) {
      await uploadAgain(portal.admin, 'GHA', format);
      expect(await readLines(portal.admin, query)).toEqual(before);
      expect((await readTotal(portal.admin, 'GHA')).ddd).toEqual(about(14.08 - 10.625 + 20));
    }
  });

  test('lists a tier that does not count without figures, and keeps sources and periods', async () => {
    const country = 'SEN';
    await focalPoint(country);
    await portal.admin.post('glass-data/population-create/', {
      country,
      year: 2023,
      population: 1000,
    });
    for (const [name, kind, TOTAL_PACKAGES] of [
      ['Port', 'importer', 90],
      ['Depot', 'wholesaler', 80],
    ]) {
      await portal.admin.post('sources/create/', { country, name, kind });
      await uploadSales(portal.admin, country, [
        { ...AMOXICILLIN, SOURCE: name, PERIOD: '2023-Q1', TOTAL_PACKAGES },
      ]);
    }

    // 900 DDD in 90 days.
    const query = { countries: country, detail: 'product' };
    const products = await readLines(portal.admin, query);
    expect(products).toMatchObject([
      { source_name: 'Port', period: '2023-Q1', counting: 'counted', ddd: '900', did: '10' },
      { source_name: 'Depot', counting: 'other_tier', total_packages: '80', ddd: '', did: '' },
    ]);
    expect(await readLines(portal.admin, { countries: country })).toMatchObject([
      { ddd: '900', did: '10', months_reported: '1 2 3' },
    ]);
    const trace = await portal.admin.get('aggregate-data/trace/', { input_country: country });
    expect(trace.body).toMatchObject({ count: 1, total: { did: about(10) } });

    await uploadAgain(portal.admin, country, 'csv');
    expect(await readLines(portal.admin, query)).toEqual(products);
  });

  test('says why a year of substance rows has no product level', async () => {
    const user = await focalPoint('MLI');
    const row = { ATC5: 'J01CA04', ROUTE_ADMIN: 'O', LEVEL: 'T', DDD: 300 };
    await uploadSales(portal.admin, 'MLI', [row]);

    expect(await readLines(user, { countries: 'MLI' })).toMatchObject([
      { ddd: '300', packages: '' },
    ]);
    expect((await user.get(EXPORT, { detail: 'product' })).body).toMatchObject({
      code: 'extract_has_no_products',
      message: expect.stringContaining('Mali reported DDDs by substance for 2023'),
    });
  });
});

describe('an extract that is uploaded', () => {
  const away = setUpTestPortal();
  const newCountry = createCountries(portal);
  const extract = extractsOf(portal);
  const edited = async (file, edit) => new File([edit(await file.text())], file.name);

  test('an extract of a part year leaves room for the next quarter, in a portal that lacks the country', async () => {
    const { country, upload } = await newCountry();
    await upload([sale(900, '2023-02', { SOURCE: 'Port' })], { months: '2023-01/2023-03' });
    const file = await extract(country, 'product');
    expect((await send(away.admin, country, file)).data.is_extract).toBe(true);
    expect(await readTotal(away.admin, country)).toMatchObject({ did: about(10) });

    const next = await edited(
      file,
      () =>
        `COUNTRY,SECTOR,SOURCE,${Object.keys(sale(910))}\n${country},PUB,Port,${Object.values(sale(910, '2023-Q2'))}`,
    );
    expect(await send(away.admin, country, next)).toHaveProperty('data.id');
    expect(await readTotal(away.admin, country)).toMatchObject({ ddd: 1810, did: about(10) });
  });

  test('an extract that has lost lines does not make their months nil', async () => {
    const { country, upload } = await newCountry();
    await upload([sale(310, '2023-01'), sale(280, '2023-02')]);
    const file = await edited(await extract(country, 'product'), (text) =>
      text.replace(/.*2023-02.*/, ''),
    );
    const { data } = await send(away.admin, country, file, { dry_run: true });
    expect(data.totals).toMatchObject([{ did: about(10), months: [1] }]);
    expect(messagesOf(data, 'extract_differs')).toEqual([
      expect.stringContaining('DID of 5.254237'),
    ]);
  });

  test.each(['substance', 'product'])(
    'another country asks once, and two are never summed: %s',
    async (detail) => {
      const [one, two, third] = [await newCountry(), await newCountry(), await newCountry(500)];
      await one.upload([sale(3650), sale(365, '', CEFTRIAXONE)]);
      await two.upload([sale(730)]);
      const preview = (land, file, answers = {}) =>
        send(portal.admin, land.country, file, {
          dry_run: true,
          mode: 'replace',
          answers: JSON.stringify(answers),
        });

      const file = await extract(one.country, detail);
      expect((await preview(third, file)).findings).toMatchObject([
        {
          code: 'answer_needed',
          field: 'answers.other_country',
          choices: ['with_population', 'without_population'],
        },
      ]);
      expect((await preview(third, file, { other_country: 'with_population' })).data).toMatchObject(
        {
          totals: [{ did: about(10.5) }],
          population_changes: [{ before: 500, after: 1000 }],
        },
      );
      expect(
        (await preview(third, file, { other_country: 'without_population' })).data,
      ).toMatchObject({
        totals: [{ did: about(21) }],
        population_changes: [],
      });

      const both = await extract(`${one.country},${two.country}`, detail);
      expect(
        (await preview(two, both, { other_country: 'with_population' })).findings,
      ).toMatchObject([
        { field: 'answers.extract_country', choices: [one.country, two.country].sort() },
      ]);
      const { data } = await preview(two, both, { extract_country: two.country });
      expect(data.totals).toMatchObject([{ ddd: 730 }]);
      expect(data.reconciliation.parts).toContainEqual(
        expect.objectContaining({ part: 'filtered', lines: 2 }),
      );
    },
  );

  test('a replace keeps a single entry once, and the population that was corrected since', async () => {
    const land = await newCountry();
    await land.upload([sale(365, '', CEFTRIAXONE)]);
    const entry = { ...TYPED_AMOXICILLIN, sector: 'PUB', community_packages: 365 };
    await land.post('glass-data/glass-form-create/', entry);
    const file = await extract(land.country, 'product');
    const populations = tableOf(portal.admin, 'population');
    const [stored] = (await populations.list({ country: land.country })).results;
    await populations.update(stored.id, { ...stored, population: 2000 });
    const { data } = await send(portal.admin, land.country, file, { mode: 'replace' });
    expect(data).toMatchObject({ rows: 1, population_changes: [] });
    expect(await land.total()).toMatchObject({ ddd: 3832.5, did: about(5.25) });
    expect(messagesOf(data, 'extract_differs')).toEqual([
      expect.stringMatching(/DID of 0.5,.*DID of 0.25\./),
    ]);
  });

  test('DDD that were reported come back by substance, a group beside its code too, and add to no other source', async () => {
    const land = await newCountry();
    const row = { ROUTE_ADMIN: '', LEVEL: 'T', DDD: 365, ATC_VERSION: 2026 };
    await land.upload([
      { ...row, ATC5: 'J01DD', SOURCE: 'Alpha' },
      { ...row, ATC5: 'J01DD04', SOURCE: 'Beta' },
    ]);
    const file = await extract(land.country, 'substance');
    await send(away.admin, land.country, file);
    expect(await readTotal(away.admin, land.country)).toMatchObject({ ddd: 730, did: about(2) });
    expect(
      messagesOf(
        await send(portal.admin, land.country, file, { mode: 'replace' }),
        'strata_overlap',
      ),
    ).toEqual([expect.stringContaining('holds the sales of all sources')]);
  });

  test('a quarter and its late month come back together', async () => {
    const { country, upload } = await newCountry();
    await upload([sale(800, '2023-Q1')]);
    await upload([sale(100, '2023-02')], { mode: 'supplement' });
    const { data } = await send(away.admin, country, await extract(country, 'product'));
    expect(data.totals).toMatchObject([{ ddd: 900, did: about(10) }]);
    expect(messagesOf(data, 'duplicate_row')).toHaveLength(1);
  });

  test('a DID that waits for the populations of provinces stays unknown, or the preview says so', async () => {
    const [land, other] = [await newCountry(), await newCountry()];
    for (const name of ['North', 'South']) await land.post('auth/province-create/', { name });
    await land.upload([sale(3650, '', { PROVINCE: 'North' })]);
    for (const detail of ['substance', 'product']) {
      const { data } = await send(away.admin, land.country, await extract(land.country, detail), {
        dry_run: true,
      });
      expect(data.totals).toMatchObject([{ ddd: 3650, did: null }]);
    }
    const file = await extract(land.country, 'substance');
    const { data } = await send(portal.admin, other.country, file, WITH_POPULATION);
    expect(messagesOf(data, 'extract_differs')).toEqual([
      expect.stringMatching(/DID of –.*DID of 10\./),
    ]);
  });

  test('the months of many sources fill several cells, and come back from sorted lines', async () => {
    const { country, upload } = await newCountry();
    const sales = Array.from({ length: 200 }, (_, index) =>
      sale(90, '2023-02', { SOURCE: `Shop ${index}` }),
    );
    await upload(sales, { months: '2023-01/2023-03' });
    const sorted = await edited(await extract(country, 'product'), (text) => {
      const [header, ...lines] = text.trim().split('\r\n');
      expect(lines[1]).toContain('"2/');
      return [header, ...lines.reverse()].join('\r\n');
    });
    for (const file of [sorted, await extract(country, 'product', 'xlsx')]) {
      const { data } = await send(away.admin, country, file, { dry_run: true });
      expect(data.totals).toMatchObject([{ ddd: 18_000, did: about(200), months: [1, 2, 3] }]);
    }
  });

  test('only who may add provinces or set shares gets them from an extract', async () => {
    const land = await newCountry();
    const { country } = land;
    await land.post('auth/province-create/', { name: 'North' });
    await land.upload([sale(3650, '', { PROVINCE: 'North', SOURCE: 'Port' })]);
    await land.post('sources/market-share/', { source: 'Port', market_share: 0.5 });
    const file = await extract(country, 'product');
    const clerk = await away.addUser({ role: ['add_glassproductdata'], country });
    const refused = [{ code: 'province_unknown', message: expect.stringContaining('lacks: Nor') }];
    expect((await send(clerk, country, file)).findings).toMatchObject(refused);
    const mistyped = await edited(file, (text) => text.replace(',North,', ',Norht,'));
    expect((await send(away.admin, country, mistyped)).findings).toMatchObject(refused);

    await away.admin.post('auth/province-create/', { country, name: 'North' });
    const { data } = await send(clerk, country, file);
    expect(messagesOf(data, 'extract_differs')).toEqual([
      expect.stringMatching(/DID of 20,.*DID of 10\./),
    ]);
  });

  // It goes last, since it changes the reference tables.
  test('the preview names each substance whose dose has changed since the extract', async () => {
    const { country, upload } = await newCountry();
    await upload([sale(3650), sale(365, '', CEFTRIAXONE)]);
    const files = [await extract(country, 'product'), await extract(country, 'substance')];
    const doses = tableOf(away.admin, 'ddd');
    const { results } = await doses.list({ search: 'J01CA04' });
    const dose = results.find(({ roa }) => roa === 'O');
    expect((await doses.update(dose.id, { ...dose, ddd: 3 })).status).toBe(200);

    const previews: string[][] = [];
    for (const file of files)
      previews.push(
        messagesOf(
          (await send(away.admin, country, file, { dry_run: true })).data,
          'extract_differs',
        ),
      );
    expect(previews).toEqual([
      expect.arrayContaining([
        expect.stringMatching(/^amoxicillin.* 10 DDD in the extract, and 5 .*edition \d+/),
        expect.stringMatching(/says 3,832.5 DDD.* give 2,007.5 DDD/),
      ]),
      [expect.stringMatching(/^amoxicillin.*dose of 1.5 G, and the dose here is 3 G.*edition \d+/)],
    ]);
    expect(previews[0]).toHaveLength(2);
  });
});

describeWithShared('the extract of the sample workbook', () => {
  const portal = setUpTestPortal();

  const sampleFigures = () =>
    JSON.parse(readFileSync(sharedPath('data/samples/expected.json'), 'utf8'));

  async function expectSampleFigures() {
    const { years } = sampleFigures();
    for (const year of Object.keys(years)) {
      for (const scope of ['antibacterials', 'J01', 'all']) {
        const figures = { ddd: about(years[year][scope].ddd), did: about(years[year][scope].did) };
        expect(await readTotal(portal.admin, 'NPL', Number(year), { scope })).toMatchObject({
          ...figures,
          left_out: years[year].left_out.rows,
        });
        for (const detail of ['substance', 'product']) {
          const query = { years: year, scope, detail };
          const lines = await readLines(portal.admin, query);
          expect({ ddd: sum(lines, 'ddd'), did: sum(lines, 'did') }).toEqual(figures);
          expect((await readCount(portal.admin, query)).rows).toBe(lines.length);
        }
      }
    }
  }

  test("has the dashboard's sums, and uploads again by product and by substance", async () => {
    const file = sharedFile('data/samples/filled-workbook.xlsx');
    await portal.admin.postForm('data-upload/workbook-upload/', { workbook_file: file });
    const form = { country: 'NPL', aggregated_file: file };
    await portal.admin.postForm('aggregate-data/create/', form);
    await expectSampleFigures();

    for (const format of FORMATS) {
      const stored = await uploadAgain(portal.admin, 'NPL', format);
      expect(stored).toMatchObject({ rows: 673, left_out: 21 });
      await expectSampleFigures();
    }
    const { years } = sampleFigures();
    for (const format of FORMATS) {
      const { totals, finding_counts } = await uploadAgain(
        portal.admin,
        'NPL',
        format,
        'substance',
      );
      expect(finding_counts).not.toHaveProperty('extract_differs');
      expect(totals).toHaveLength(Object.keys(years).length);
      for (const { year } of totals) {
        const { ddd, did } = years[year].antibacterials;
        expect(await readTotal(portal.admin, 'NPL', year)).toMatchObject({
          ddd: about(ddd),
          did: about(did),
        });
      }
    }
  });
});
