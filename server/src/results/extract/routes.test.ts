import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import * as XLSX from '@e965/xlsx';
import Papa from 'papaparse';
import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  sharedFile,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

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

describe('the extract', () => {
  const portal = setUpTestPortal();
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
