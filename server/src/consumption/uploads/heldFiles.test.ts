import { about, AMOXICILLIN, TYPED_AMOXICILLIN } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { dropExpiredFiles } from './heldFiles';

const portal = setUpTestPortal();
const MAPPING = JSON.stringify({
  columns: { LABEL: 'Item', PERIOD: 'Month', QUANTITY: 'Packs' },
  constants: { SECTOR: 'PRI', LEVEL: 'C' },
  quantity_unit: 'packages',
});
const HERBAL = { ...TYPED_AMOXICILLIN, product_id: 'herbal', label: 'Herbal', atc5: 'Z99ZZ99' };
const csv = (...lines) => new File([lines.join('\n')], 'ledger.csv');

/** Invented. Amoxicillin is 10 DDD a package. */
const ledger = (month, ...more) =>
  csv(
    'Item,Month,Movement,Packs',
    `${AMOXICILLIN.LABEL},${month},Sale,100`,
    `${AMOXICILLIN.LABEL},${month},Return,10`,
    `${AMOXICILLIN.LABEL},${month},Export,40`,
    `Herbal,${month},Sale,7`,
    `Paracetamol 500 mg tablets x 20,${month},Sale,300`,
    `Zorvanta 250,${month},Sale,3`,
    ...more,
  );

async function staffOf(country) {
  const staff = await portal.addUser({ role: 'Data Manager', country });
  const skipped = ['Zorvanta 250', 'Paracetamol 500 mg tablets x 20'];
  await staff.post('glass-data/accept-labels/', {
    country,
    products: [TYPED_AMOXICILLIN, HERBAL],
    skipped,
  });
  const send = async (call, fields) =>
    (await staff.postForm(`aggregate-data/${call}/`, { country, ...fields })).body;
  return {
    ...staff,
    send,
    hold: async (aggregated_file) => (await send('hold-file', { aggregated_file })).data.id,
  };
}

test('a file is sent once, every line is accounted for, and the next month asks nothing', async () => {
  const { send, hold, get } = await staffOf('KEN');
  const form = { held_file: await hold(ledger('2023-01', 'Total,,,460')), mapping: MAPPING };
  const questions = (await send('create', form)).findings.filter(
    ({ code }) => code === 'answer_needed',
  );
  expect(questions).toMatchObject([
    { message: expect.stringContaining('Export'), choices: expect.arrayContaining(['drop']) },
  ]);
  expect(questions[0].choice_labels).not.toContain('drop');
  const answers = JSON.stringify({ [questions[0].field.replace('answers.', '')]: 'drop' });

  const { data } = await send('create', { ...form, answers });
  const reconciliation = {
    lines: 7,
    quantity: 920,
    stated_total: 460,
    parts: [
      { part: 'counted', lines: 2, quantity: 110 },
      { part: 'subtotal', lines: 1, quantity: 460 },
      { part: 'filtered', lines: 1, quantity: 40 },
      { part: 'out_of_scope', lines: 1, quantity: 300 },
      { part: 'skipped', lines: 1, quantity: 3 },
      { part: 'no_ddd', lines: 1, quantity: 7 },
    ],
  };
  expect(data).toMatchObject({ totals: [{ ddd: about(900) }], reconciliation });
  expect(String((await get(`aggregate-data/upload-file/${data.id}/`)).bytes)).toBe(
    await ledger('2023-01', 'Total,,,460').text(),
  );
  expect((await get('aggregate-data/upload-data-detail/')).body.results).toMatchObject([
    { reconciliation },
  ]);

  const grid = await send('file-lines', { ...form, answers });
  expect(grid.results.map(({ is_header, part }) => is_header || part)).toEqual([
    true,
    'counted',
    'counted',
    'filtered',
    'no_ddd',
    'out_of_scope',
    'skipped',
    'subtotal',
  ]);
  const counted = [{ reason: null }, { row: 3, reason: 'Subtracted as a return' }];
  expect(grid.results.slice(1, 3)).toMatchObject(counted);
  expect(
    (await get(`aggregate-data/upload-lines/${data.id}/`, { part: 'counted' })).body.results,
  ).toMatchObject(counted);
  expect(
    (await get(`aggregate-data/upload-lines/${data.id}/`, { part: 'filtered' })).body,
  ).toMatchObject({
    count: 1,
    results: [
      { row: 4, cells: [AMOXICILLIN.LABEL, '2023-01', 'Export', '40'], reason: expect.any(String) },
    ],
  });

  expect((await send('create', { aggregated_file: ledger('2023-02') })).data.totals).toMatchObject([
    { ddd: about(900) },
  ]);
  expect(
    (await send('create', { aggregated_file: ledger('2023-03'), mapping: MAPPING })).data.totals,
  ).toMatchObject([{ ddd: about(900) }]);
});

test('a held file belongs to its user and country, and expires', async () => {
  const { hold, send } = await staffOf('UGA');
  const held_file = await hold(ledger('2023-01'));
  const inspect = async (client, country, id = held_file) =>
    (await client.postForm('aggregate-data/inspect-table/', { country, held_file: id })).status;
  const colleague = await portal.addUser({ role: 'Data Manager', country: 'UGA' });
  const own = (
    await portal.admin.postForm('aggregate-data/hold-file/', {
      country: 'UGA',
      aggregated_file: ledger('2023-01'),
    })
  ).body.data.id;
  expect([
    await inspect(colleague, 'UGA'),
    await inspect(portal.admin, 'UGA', own),
    await inspect(portal.admin, 'KEN', own),
  ]).toEqual([404, 200, 404]);
  expect((await send('inspect-table', {})).code).toBe('file_or_held_file');

  await portal.database.write((trx) =>
    trx.updateTable('held_files').set({ expires_at: '2000-01-01' }).execute(),
  );
  expect((await send('inspect-table', { held_file })).code).toBe('held_file_gone');
  await dropExpiredFiles(portal.database);
  expect(await portal.database.read.selectFrom('held_files').select('id').execute()).toEqual([]);
});
