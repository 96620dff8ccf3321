import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import { about, readTotal, sharedFile } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const WORKBOOK = 'data/samples/filled-workbook.xlsx';
const readExpected = () =>
  JSON.parse(readFileSync(sharedPath('data/samples/expected.json'), 'utf8'));

const importIndex = (portal, more = {}) =>
  portal.admin.postForm('data-upload/workbook-upload/', {
    workbook_file: sharedFile(WORKBOOK),
    ...more,
  });
const upload = (portal, path, more = {}) =>
  portal.admin.postForm('aggregate-data/create/', {
    country: 'NPL',
    aggregated_file: sharedFile(path),
    ...more,
  });

async function expectSampleFigures(portal) {
  for (const [year, expected] of Object.entries<Record<string, never>>(readExpected().years)) {
    for (const scope of ['antibacterials', 'J01', 'all']) {
      const { ddd, did, by_atc3, by_route, by_aware } = expected[scope];
      const query = { input_country: 'NPL', reporting_year: year, scope };
      expect(await readTotal(portal.admin, 'NPL', Number(year), { scope })).toMatchObject({
        ddd: about(ddd),
        did: about(did),
        left_out: expected.left_out.rows,
      });
      const charts = [
        ['atc', 'atc_data', by_atc3],
        ['roa', 'roa_data', by_route],
        ['aware', 'data', by_aware],
      ];
      for (const [chart, field, slices] of charts.filter(([, , slices]) => slices)) {
        const { body } = await portal.admin.get(`aggregate-data/${chart}/`, query);
        expect(body[field]).toHaveLength(Object.keys(slices).length);
        for (const slice of body[field]) {
          const { ddd, did, share } = slices[slice.code];
          expect(slice).toMatchObject({ ddd: about(ddd), did: about(did), share: about(share) });
        }
      }
    }
  }
}

describeWithShared('the sample workbook', () => {
  const portal = setUpTestPortal();

  test('gives the expected figures on a new portal, and on its own older index', async () => {
    expect((await upload(portal, WORKBOOK)).body.data).toMatchObject({
      rows: 673,
      left_out: 21,
      index_in_file: null,
      years_without_population: [],
    });
    await expectSampleFigures(portal);

    const { message, data: preview } = (await importIndex(portal, { dry_run: true })).body;
    expect(message).toContain('index of 2025 is older than the one in force, of 2026');
    expect(preview.tables).toMatchObject({ atc: { removed: 3 }, ddd: { added: 0, removed: 1 } });
    expect((await portal.admin.get('data-upload/edition/')).body.data.index_year).toBe(2026);

    expect((await importIndex(portal)).body.data).toEqual({ ...preview, effects: [] });
    await expectSampleFigures(portal);
  });
});

describeWithShared('the sample as a long CSV', () => {
  const portal = setUpTestPortal();

  test('gives the expected figures', async () => {
    const { data } = (await upload(portal, 'data/samples/products-long.csv')).body;
    for (const [year, population] of Object.entries(readExpected().population)) {
      await portal.admin.post('glass-data/population-create/', {
        country: 'NPL',
        year,
        population,
      });
    }

    expect(data).toMatchObject({ rows: 673, left_out: 21, index_in_file: null });
    await expectSampleFigures(portal);
  });
});
