import { describeWithShared } from '@amc-portal/tooling/sharedData';
import {
  about,
  AMOXICILLIN,
  readTotal,
  setStatus,
  sharedFile,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { tableOf } from '../../testing/testTables';

const HEADER = 'COUNTRY,YEAR,POPULATION';

describe('the population table', () => {
  const portal = setUpTestPortal();
  const table = (client = portal.admin) => tableOf(client, 'population');
  /** 3,650 DDD: 10 DID for 1,000 people. */
  const sell = (country) =>
    uploadSales(portal.admin, country, [{ ...AMOXICILLIN, TOTAL_PACKAGES: 365 }]);
  const didOf = async (country) => (await readTotal(portal.admin, country)).did;
  const gapsOf = async (country) =>
    (await portal.admin.get('glass-data/population-gaps/', { country })).body.results;

  test('DID and the gaps follow a record as it is added, changed and deleted', async () => {
    await sell('NPL');
    expect(await gapsOf('NPL')).toEqual([{ country: 'NPL', year: 2023 }]);

    const created = await table().create({ country: 'NPL', year: 2023, population: 1000 });
    const { id, version } = created.body.data;
    expect(await didOf('NPL')).toEqual(about(10));
    expect(await gapsOf('NPL')).toEqual([]);

    const preview = await table().update(id, { population: 2000, dry_run: true });
    expect(preview.body.report.effects).toMatchObject([
      { before: { did: about(10) }, after: { did: about(5) } },
    ]);
    await table().update(id, { population: 2000, version });
    expect((await table().update(id, { population: 9, version })).body.code).toBe('stale_edit');
    expect(await didOf('NPL')).toEqual(about(5));

    await table().delete([id]);
    expect(await didOf('NPL')).toBeNull();
  });

  test('imports its own layout and its export, and deletes all of one country', async () => {
    await portal.admin.post('auth/admin-country-create/', { iso3: 'LKA' });
    await portal.admin.post('auth/province-create/', { country: 'LKA', name: '=North' });
    await table().upload(
      `${HEADER},SECTOR,LEVEL,ANTIMICROBIAL_CLASS,PROVINCE
LKA,2023,1000,,,,
LKA,2023,600,PUB,H,J01,
LKA,2023,200,,,,=North
BTN,2023,700,,,,`,
    );

    expect((await table().list({ country: 'LKA', ordering: 'population' })).results).toMatchObject([
      { population: 200, province: '=North' },
      { population: 600, sector: 'PUB', level: 'H', antimicrobial_class: 'J01' },
      { population: 1000, sector: null, level: null, province: null },
    ]);
    for (const format of ['csv', 'xlsx']) {
      const { data } = (await table().upload(await table().export(format))).body;
      expect(data).toMatchObject({ added: 0, changed: 0, unchanged: (await table().list()).count });
    }
    expect((await table().deleteAll({ country: 'LKA' })).body.data.removed).toBe(3);
    expect((await table().list({ country: 'BTN' })).count).toBe(1);
  });

  test('refuses a repeated key, and a field that it would otherwise lose', async () => {
    const repeated = await table().upload(`${HEADER}\nIND,2022,5\nIND,2022,6`);
    const typed = await table().create({
      country: 'IND',
      year: 2022,
      population: 5,
      province_id: 1,
    });

    expect(repeated.body.findings).toMatchObject([{ code: 'key_repeated', row: 3 }]);
    expect(typed.body.errors).toHaveProperty('province_id');
    expect((await table().list({ country: 'IND' })).count).toBe(0);
  });

  test('leaves a locked year as it is', async () => {
    await sell('MDV');
    const record = { country: 'MDV', year: 2023, population: 1000 };
    const { id } = (await table().create(record)).body.data;
    const open = (await table().create({ ...record, year: 2021 })).body.data;
    await setStatus(portal, 'MDV', 2023, 'approved');
    const refused = [
      await table().create({ ...record, sector: 'PUB' }),
      await table().update(id, { population: 5 }),
      await table().update(id, { year: 2020 }),
      await table().update(open.id, { year: 2023, sector: 'PUB' }),
      await table().delete([id, open.id]),
    ];
    const passedOver = [
      await table().upload(`${HEADER}\nMDV,2023,5\nMDV,2019,900`),
      await table().deleteAll({ country: 'MDV' }),
    ];

    expect(refused.map(({ body }) => body.code)).toEqual(refused.map(() => 'year_locked'));
    expect(passedOver.map(({ body }) => body.data)).toMatchObject([
      { added: 1, changed: 0, finding_counts: { year_locked: 1 } },
      { removed: 2, finding_counts: { year_locked: 1 } },
    ]);
    expect((await table().list({ country: 'MDV' })).results).toMatchObject([
      { ...record, is_locked: true },
    ]);
    expect(await didOf('MDV')).toEqual(about(10));
  });

  test('warns at a jump of over 10%, and stores it', async () => {
    const { body } = await table().upload(`${HEADER}\nUGA,2020,1000\nUGA,2021,1100\nUGA,2022,880`);

    expect(body.data.findings).toMatchObject([
      { code: 'population_jump', message: expect.stringMatching(/2022 UGA.* 20%/) },
    ]);
    const { results } = await table().list({ country: 'UGA' });
    expect(results.map(({ jump }) => jump)).toEqual([about(-0.2), null, null]);
  });

  test('keeps staff to their own country', async () => {
    const staff = table(await portal.addUser({ role: 'Country Focal Point', country: 'KEN' }));
    const foreign = { country: 'RWA', year: 2023, population: 1000 };
    const { id } = (await table().create(foreign)).body.data;
    await staff.upload('YEAR,POPULATION\n2023,500');
    const { results } = await staff.list();
    const replies = [
      await staff.create({ ...foreign, year: 2022 }),
      await staff.update(results[0].id, { country: 'RWA', year: 2022 }),
      await staff.deleteAll({ country: 'RWA' }),
      await staff.update(id, { population: 5 }),
      await staff.delete([id]),
      await staff.upload(`${HEADER}\nRWA,2023,5`),
    ];

    expect(results).toMatchObject([{ country: 'KEN', population: 500 }]);
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 404, 404, 422]);
    expect((await staff.deleteAll()).body.data.removed).toBe(1);
    expect((await table().list({ country: 'RWA' })).results).toMatchObject([foreign]);
  });
});

describeWithShared('population files', () => {
  const portal = setUpTestPortal();

  test("WHO's layout gives a record for each level", async () => {
    const table = tableOf(portal.admin, 'population');
    await table.upload(sharedFile('data/samples/population.csv'));

    expect((await table.list()).count).toBe(18);
    expect((await table.list({ year: 2021, search: 'PUB' })).results).toMatchObject(
      [null, 'C', 'H'].map((level) => ({ level, sector: 'PUB', population: 29_475_010 })),
    );
  });

  test("the World Bank's totals import whole", async () => {
    const table = tableOf(portal.admin, 'population');
    const { body } = await table.upload(sharedFile('data/population.csv'));

    expect(body).toMatchObject({ data: { added: 216 * 25 } });
    expect((await table.list({ country: 'NPL', year: 2021 })).results[0]).toMatchObject({
      sector: null,
      population: 29_475_010,
    });
  });
});
