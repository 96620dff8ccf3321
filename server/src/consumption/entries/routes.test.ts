import {
  about,
  AMOXICILLIN,
  readTotal,
  salesFile,
  setStatus,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();

const enter = (country, more = {}) =>
  portal.admin.post('glass-data/glass-form-create/', {
    ...TYPED_AMOXICILLIN,
    country,
    year: 2023,
    sector: 'PUB',
    total_packages: 7,
    ...more,
  });
const edit = (id, fields) => portal.admin.put(`glass-data/glass-form-update/${id}/`, fields);
const dddOf = async (country, year = 2023) => (await readTotal(portal.admin, country, year)).ddd;

test('an entry counts, moves with its edits, and goes when it is deleted', async () => {
  const { data } = (await enter('NPL', { route: 'oral', strength_unit: 'mg' })).body;
  expect(data).toMatchObject({
    route: 'O',
    ddd_per_package: about(10),
    ddd: about(70),
    submission_status: 'draft',
  });

  await edit(data.id, {
    year: 2022,
    total_packages: null,
    community_packages: 3,
    hospital_packages: 0,
  });
  expect([await dddOf('NPL'), await dddOf('NPL', 2022)]).toEqual([null, about(30)]);
  expect(
    (await portal.admin.get(`glass-data/glass-form-detail/${data.id}/`)).body.data,
  ).toMatchObject({ total_packages: null, hospital_packages: 0 });
  expect((await edit(data.id, { label: 'Late', version: data.version })).body.code).toBe(
    'stale_edit',
  );

  await portal.admin.post('glass-data/glass-form-delete/', { ids: [data.id] });
  expect(await dddOf('NPL', 2022)).toBeNull();
});

test('a draft keeps what was typed and counts only once it is complete', async () => {
  const { id } = (await enter('BTN', { is_draft: true, strength: 'five hundred' })).body.data;
  const listed = (submission_status) =>
    portal.admin.get('glass-data/glass-form-list/', { input_country: 'BTN', submission_status });
  expect(await dddOf('BTN')).toBeNull();
  expect((await listed('incomplete,approved')).body.results).toMatchObject([
    { strength: 'five hundred' },
  ]);
  expect((await edit(id, {})).body.errors).toEqual({
    strength: [expect.stringContaining('five hundred')],
  });

  await edit(id, { strength: 500 });
  expect([await dddOf('BTN'), (await listed('incomplete')).body.count]).toEqual([about(70), 0]);
});

test.each([
  [{ route: 'nasal' }, 'route'],
  [{ volume: 100 }, 'concentration_volume'],
  [{ total_packages: null }, 'total_packages'],
  [{ sector: null }, 'sector'],
  [{ packsize: null }, 'packsize'],
])('refuses %j at its field', async (fields, field) => {
  expect(Object.keys((await enter('MDV', fields)).body.errors)).toEqual([field]);
});

test('nothing is counted twice between entries and uploads, and a replace leaves entries', async () => {
  await enter('LKA');
  const refusals = [
    await enter('LKA'),
    await enter('LKA', { product_id: 'other', total_packages: null, hospital_packages: 1 }),
    await uploadSales(portal.admin, 'LKA', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 1 }]),
  ];
  expect(refusals.map(({ body }) => body.findings[0].code)).toEqual([
    'already_stored',
    'strata_overlap',
    'already_stored',
  ]);

  await uploadSales(
    portal.admin,
    'LKA',
    [{ ...AMOXICILLIN, PRODUCT_ID: 'b', LABEL: 'Other', TOTAL_PACKAGES: 1 }],
    {
      mode: 'replace',
    },
  );
  expect(await dddOf('LKA')).toEqual(about(80));
});

test('an entry can be moved neither out of a locked year nor into one', async () => {
  const [locked, open] = [await enter('THA'), await enter('THA', { year: 2022, product_id: 'b' })];
  await setStatus(portal, 'THA', 2023, 'submitted');

  expect((await edit(locked.body.data.id, { year: 2021 })).status).toBe(409);
  expect((await edit(open.body.data.id, { year: 2023 })).status).toBe(409);
  expect([await dddOf('THA'), await dddOf('THA', 2022)]).toEqual([about(70), about(70)]);
});

describe('the registry', () => {
  const productsOf = async (country) =>
    (await portal.admin.get('glass-data/list/', { country })).body.results;

  test('takes a sales file, groups its labels, and corrects the entries of open years', async () => {
    const rows = [
      AMOXICILLIN,
      { ...AMOXICILLIN, YEAR: 2022, LABEL: 'Spelt otherwise' },
      { ...AMOXICILLIN, PRODUCT_ID: 'big', PACKSIZE: 60 },
    ];
    const send = (lines) =>
      portal.admin.postForm('glass-data/create/', {
        country: 'FJI',
        glass_data: salesFile('FJI', lines),
      });
    expect((await send(rows)).body.data).toMatchObject({ added: 2 });
    expect(
      (await send([AMOXICILLIN, { ...AMOXICILLIN, PACKSIZE: 1 }])).body.findings,
    ).toMatchObject([{ code: 'key_repeated', row: 3 }]);
    expect(
      (await portal.admin.get('glass-data/list-labels/', { input_country: 'FJI' })).body.label_data,
    ).toMatchObject([
      {
        label: AMOXICILLIN.LABEL,
        details: expect.arrayContaining([expect.objectContaining({ ddd_per_package: about(20) })]),
      },
    ]);

    const query = { input_country: 'FJI', label: AMOXICILLIN.LABEL };
    const [product] = (await portal.admin.get('glass-data/list-MainGlassData/', query)).body
      .results;
    await enter('FJI', product);
    await portal.admin.put(`glass-data/update/${product.id}/`, { packsize: 3 });
    expect((await productsOf('FJI')).map(({ packsize }) => packsize)).toEqual([3, 60]);
    await portal.admin.delete('glass-data/delete-all/?country=FJI');
    expect([await productsOf('FJI'), await dddOf('FJI')]).toEqual([[], about(7)]);
  });

  test("adds an upload's products without undoing a correction", async () => {
    const add = () =>
      portal.admin.post('glass-data/add/', { ...TYPED_AMOXICILLIN, country: 'IDN', packsize: 3 });
    await add();
    const rows = ['amox', 'new'].map((PRODUCT_ID) => ({
      ...AMOXICILLIN,
      PRODUCT_ID,
      TOTAL_PACKAGES: 1,
    }));
    const { id } = (await uploadSales(portal.admin, 'IDN', rows)).body.data;

    expect((await add()).status).toBe(409);
    expect((await portal.admin.post(`glass-data/add-from-upload/${id}/`)).body.data).toMatchObject({
      added: 1,
      changed: 0,
    });
    // The file's own description of amox stands beside the user's while it has rows.
    const packsizes = async () => (await productsOf('IDN')).map(({ packsize }) => packsize);
    expect(await packsizes()).toEqual([3, 30, 30]);
    await portal.admin.post(`aggregate-data/upload-undo/${id}/`);
    expect(await packsizes()).toEqual([3, 30]);
  });
});
