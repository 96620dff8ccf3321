import { about, readTotal } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

// Every brand here is invented.

const portal = setUpTestPortal();
const csv = (...lines) => new File([lines.join('\n')], 'list.csv');
const REGISTER = csv(
  'National register',
  'Trade name,Active ingredient,Holder',
  'Zorvanta 250 mg tablets,Ciprofloxacin hydrochloride,A',
  'Zorvanta 750 mg tablets,Ciprofloxacin hydrochloride,A',
  'Quellidor 5 mg,Amlodipine besilate,B',
);

async function staffOf(country) {
  const staff = await portal.addUser({ role: 'Data Manager', country });
  return {
    ...staff,
    upload: async (brand_file, more) =>
      (await staff.postForm('glass-data/brand-upload/', { country, brand_file, ...more })).body,
    read: async (labels, ingredients) =>
      (await staff.post('glass-data/read-labels/', { labels, ingredients })).body,
    list: async (query) => (await staff.get('glass-data/brand-list/', query)).body.results,
  };
}

test('a register makes its brands known in every strength and pack, to its own country alone', async () => {
  const { upload, read, list, put } = await staffOf('KEN');
  const labels = ['Zorvanta 500 mg tablets x 10', 'Quellidor 10 mg tablets x 30'];
  expect((await upload(REGISTER, { dry_run: true })).data).toMatchObject({
    lines: 3,
    added: 2,
    antimicrobials: 1,
  });
  expect((await read(labels)).results).toMatchObject([
    { confidence: 'none' },
    { out_of_scope: false },
  ]);

  await upload(REGISTER);
  expect((await read(labels)).results).toMatchObject([
    { confidence: 'sure', atc5: 'J01MA02', strength: 500, packsize: 10 },
    { out_of_scope: true },
  ]);
  expect((await (await staffOf('UGA')).read(labels)).results[0].atc5).toBeNull();

  const [{ id, version }] = await list({ search: 'zorv' });
  await put(`glass-data/brand-update/${id}/`, { ingredients: 'levofloxacin', version });
  expect((await upload(REGISTER)).data).toMatchObject({ added: 0, unchanged: 2 });
  expect((await read(labels)).results[0]).toMatchObject({ confidence: 'sure', atc5: 'J01MA12' });
  expect(
    (await put(`glass-data/brand-update/${id}/`, { ingredients: 'ofloxacin', version })).status,
  ).toBe(409);
});

test('a list without an ingredient column is refused with its headers, and stores nothing', async () => {
  const { upload, list } = await staffOf('TZA');
  const { findings } = await upload(csv('Trade name,Holder', 'Zorvanta,A'));
  expect(findings).toMatchObject([
    { code: 'column_missing', message: expect.stringContaining('Holder') },
  ]);
  expect(await list()).toEqual([]);
});

test("one picked substance serves all of a brand's labels, and an ingredient list serves each its own", async () => {
  const { read, post } = await staffOf('RWA');
  const labels = ['Brelmox 250 mg caps x 20', 'BRELMOX 500 mg capsules x 21'];
  expect((await read(labels, ['Amoxicilline trihydratée', null])).results).toMatchObject([
    { atc5: 'J01CA04' },
    { atc5: null },
  ]);
  expect((await read(labels, ['amoxicillin'])).code).toBe('ingredients_not_aligned');

  await post('glass-data/brand-add/', {
    country: 'RWA',
    name: (await read(labels)).results[0].brand,
    ingredients: 'amoxicillin',
  });
  expect((await read(labels)).results).toMatchObject(
    [250, 500].map((strength) => ({ confidence: 'sure', atc5: 'J01CA04', strength })),
  );
});

test("a file's ingredient column is proposed, and names its brands' substances", async () => {
  const staff = await staffOf('BDI');
  const aggregated_file = csv(
    'Désignation;DCI;Boîtes vendues',
    'Brelmox 500 mg gélules B/21;Amoxicilline;100',
  );
  const form = { country: 'BDI', year: 2023, sector: 'PRI', level: 'C', aggregated_file };
  const { mapping, unknown_labels } = (await staff.postForm('aggregate-data/inspect-table/', form))
    .body.data;
  expect(mapping.columns).toMatchObject({ LABEL: 'Désignation', INGREDIENTS: 'DCI' });
  expect(unknown_labels).toMatchObject([{ reading: { confidence: 'sure' } }]);

  await staff.post('glass-data/accept-labels/', {
    country: 'BDI',
    products: [unknown_labels[0].reading],
  });
  await staff.postForm('aggregate-data/create/', { ...form, mapping: JSON.stringify(mapping) });
  // 100 boxes of 10.5 g, at 1.5 g a dose.
  expect((await readTotal(staff, 'BDI')).ddd).toEqual(about(700));
});
