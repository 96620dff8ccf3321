import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  setStatus,
  sharedFile,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const read = async (call, input_country, query = {}) =>
  (
    await portal.admin.get(`aggregate-data/${call}/`, {
      input_country,
      reporting_year: 2023,
      ...query,
    })
  ).body;

test('gives the indicators of a case worked out on paper, and says what is left out', async () => {
  await uploadSales(portal.admin, 'BTN', [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 50, HOSPITAL_PACKAGES: 10 },
    { ...CEFTRIAXONE, COMMUNITY_PACKAGES: 20, HOSPITAL_PACKAGES: 60 },
    { ...CEFTRIAXONE, PRODUCT_ID: 'oral', ROUTE_ADMIN: 'O', HOSPITAL_PACKAGES: 60 },
  ]);

  expect((await read('indicators', 'BTN')).indicators).toMatchObject({
    access_share: about(0.6),
    access_to_watch: about(1.5),
    parenteral_share: about(0.4),
    broad_to_narrow: about(0.2),
    levels: [
      { code: 'C', ddd: about(600) },
      { code: 'H', ddd: about(400) },
    ],
    left_out: [{ code: 'no_ddd', rows: 1, packages: 60 }],
    left_out_share: about(0.3),
  });
  expect((await read('total', 'BTN', { care_level: 'H', aware: 'Watch' })).total.ddd).toEqual(
    about(300),
  );
  expect((await read('total', 'BTN', { sector: 'PRI' })).total.ddd).toBeNull();
  expect((await read('trace', 'BTN', { care_level: 'H' })).results.map(({ ddd }) => ddd)).toEqual([
    about(300),
    about(100),
  ]);
  expect((await read('trace', 'BTN', { left_out: true })).results).toMatchObject([
    { left_out: 'no_ddd', ddd: null },
  ]);
});

test('counts, shares and lists the rows left out under the filters', async () => {
  const oral = { ...CEFTRIAXONE, ROUTE_ADMIN: 'O' };
  await uploadSales(portal.admin, 'MDV', [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 70, HOSPITAL_PACKAGES: 10 },
    { ...oral, PRODUCT_ID: 'both', COMMUNITY_PACKAGES: 10, HOSPITAL_PACKAGES: 30 },
    { ...oral, PRODUCT_ID: 'shop', LABEL: 'Shop', COMMUNITY_PACKAGES: 20 },
  ]);
  for (const [query, rows, share] of [
    [{}, 2, 60 / 140],
    [{ care_level: 'C' }, 2, 0.3],
    [{ care_level: 'H' }, 1, 0.75],
    [{ sector: 'PRI' }, 0, null],
    [{ scope: 'J01C' }, 0, 0],
    [{ atc: 'J01D' }, 2, 1],
    [{ aware: 'Access' }, 0, 0],
    [{ roa: 'P' }, 0, null],
  ] as const) {
    const { indicators } = await read('indicators', 'MDV', query);
    expect({
      query,
      total: (await read('total', 'MDV', query)).total.left_out,
      causes: indicators.left_out.reduce((sum, cause) => sum + cause.rows, 0),
      traced: (await read('trace', 'MDV', { ...query, left_out: true })).count,
      share: indicators.left_out_share,
    }).toEqual({ query, total: rows, causes: rows, traced: rows, share: share && about(share) });
  }
});

test("gives the reason for submitting a part year to the country's own staff only", async () => {
  const which = { country: 'LKA', year: 2023 };
  await portal.admin.post('glass-data/population-create/', { ...which, population: 1000 });
  await uploadSales(portal.admin, 'LKA', [
    { ...AMOXICILLIN, PERIOD: '2023-Q1', TOTAL_PACKAGES: 90 },
  ]);
  const reason = 'The supplier has closed';
  await portal.admin.post('glass-data/submission-transition/', {
    ...which,
    action: 'submit',
    reason,
  });
  await setStatus(portal, 'LKA', 2023, 'approved');
  const neighbour = await portal.addUser({ role: ['view_countrycomparison'], country: 'IND' });

  expect((await read('indicators', 'LKA')).indicators.submit_reason).toBe(reason);
  const { body } = await neighbour.get('aggregate-data/indicators/', { input_country: 'LKA' });
  expect(body.indicators).toMatchObject({ access_share: 1, submit_reason: null });
});

describeWithShared('the sample', () => {
  test('has the expected indicators and strata, and the rows of each figure add up to it', async () => {
    const file = sharedFile('data/samples/filled-workbook.xlsx');
    await portal.admin.postForm('data-upload/workbook-upload/', { workbook_file: file });
    await portal.admin.postForm('aggregate-data/create/', {
      country: 'NPL',
      aggregated_file: file,
    });
    const { years } = JSON.parse(readFileSync(sharedPath('data/samples/expected.json'), 'utf8'));

    for (const reporting_year of Object.keys(years)) {
      const { indicators: expected, antibacterials, left_out } = years[reporting_year];
      const { indicators } = await read('indicators', 'NPL', { reporting_year });
      expect(indicators).toMatchObject({
        access_share: about(expected.access_share),
        access_to_watch: about(expected.access_to_watch),
        broad_to_narrow: about(expected.broad_to_narrow),
        oral_share: about(antibacterials.by_route.O.share),
        parenteral_share: about(antibacterials.by_route.P.share),
        du75: expected.du75,
        du90: expected.du90,
      });
      expect(indicators.strata).toHaveLength(4);
      for (const { code, did } of indicators.strata)
        expect(did).toEqual(about(antibacterials.by_stratum[code].did));
      expect(indicators.left_out.reduce((sum, { packages }) => sum + packages, 0)).toBe(
        left_out.packages,
      );

      // A07A holds nystatin too, which is no antibacterial.
      for (const [query, figure] of [
        [{}, antibacterials],
        [{ atc: 'A07A' }, antibacterials.by_atc3.A07A],
        [{ aware: 'Watch' }, antibacterials.by_aware.Watch],
      ]) {
        const { results, others, total } = await read('trace', 'NPL', { reporting_year, ...query });
        expect(total).toMatchObject({ ddd: about(figure.ddd), did: about(figure.did) });
        expect(results.reduce((sum, { did }) => sum + did, others.did)).toEqual(about(figure.did));
      }
    }
  });
});
