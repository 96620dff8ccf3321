import { waitForMail } from '@amc-portal/tooling/outbox';
import { readRoutes } from '../../testing/guards/describedRoutes';
import { callRoute } from '../../testing/guards/sampleRequest';
import { salesFile, TYPED_AMOXICILLIN } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const csv = (text) => new File([text], 'own.csv');

async function newSupplier(kind = 'wholesaler') {
  const home = await newCountry();
  const id = await home.addSource('Alpha', kind, { contact_email: `${home.country}@example.org` });
  const { url } = (await home.post(`sources/link-create/${id}/`)).body.data;
  const token = new URL(url).hash.slice(1);
  const headers = { 'x-supplier-link': token };
  const call = (method, path, payload?) =>
    portal.anonymous.send(method, `supplier/${path}/`, { headers, payload });
  return {
    ...{ ...home, id, token, headers },
    status: () => call('GET', 'status'),
    nil: (months) => call('POST', 'nil', { months }),
    send(file, months = '2023-01') {
      const form = new FormData();
      form.append('months', months);
      form.append('aggregated_file', Array.isArray(file) ? salesFile(home.country, file) : file);
      return call('POST', 'file', form);
    },
    waiting: async () => (await home.get('sources/waiting-list/')).results,
    store: (fields) =>
      portal.admin.postForm('aggregate-data/create/', { country: home.country, ...fields }),
  };
}

it('lets a link open its own three calls and no other, as a header or as a bearer token', async () => {
  const { token, headers } = await newSupplier();
  const opened = [];
  for (const route of await readRoutes(portal)) {
    if (route.permission === 'public') continue;
    if ((await callRoute(portal.anonymous, route, {}, headers)).status !== 401)
      opened.push(route.name);
    expect([route.name, (await callRoute(portal.withToken(token), route)).status]).toEqual([
      route.name,
      401,
    ]);
  }
  expect(opened.sort()).toEqual([
    'GET supplier/status/',
    'POST supplier/file/',
    'POST supplier/nil/',
  ]);
}, 60_000);

it('stores no token, and ends a link that is revoked, expired or merged away', async () => {
  const [revoked, expired, merged] = [
    await newSupplier(),
    await newSupplier(),
    await newSupplier(),
  ];
  for (const table of ['supplier_links', 'activity'] as const) {
    const stored = await portal.database.read.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(stored)).not.toContain(revoked.token);
  }
  expect((await revoked.status()).status).toBe(200);

  const [link] = (await revoked.get(`sources/link-list/${revoked.id}/`)).results;
  await revoked.post(`sources/link-revoke/${link.id}/`);
  await portal.database.write((trx) =>
    trx
      .updateTable('supplier_links')
      .set({ expires_at: '2020' })
      .where('source_id', '=', expired.id)
      .execute(),
  );
  await merged.nil('2023-01');
  await merged.addSource('Beta', 'wholesaler');
  await merged.post('sources/merge/', { source: 'Alpha', into: 'Beta' });

  for (const one of [revoked, expired, merged])
    expect((await one.status()).body.code).toBe('supplier_link_invalid');
  expect(await merged.waiting()).toMatchObject([{ source: 'Beta' }]);
});

it('counts a file once it is accepted, once, and for its own source', async () => {
  const alpha = await newSupplier();
  expect((await alpha.send([sale(310, '2023-01')])).status).toBe(200);
  const [{ held_file }] = await alpha.waiting();
  expect((await alpha.store({ held_file, dry_run: true })).status).toBe(200);
  expect((await alpha.total())?.ddd ?? 0).toBe(0);
  expect((await (await newSupplier()).store({ held_file })).body.code).toBe('waiting_gone');

  const both = await Promise.all([1, 2].map(() => alpha.store({ held_file, source: 'Beta' })));
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(both.find(({ body }) => body.data).body.data.sources).toMatchObject([{ name: 'Alpha' }]);
  // 310 DDD, 1,000 people, 31 days.
  expect(await alpha.total()).toMatchObject({ ddd: 310, did: expect.closeTo(10) });
  const { years, waiting } = (await alpha.status()).body.data;
  expect(waiting).toEqual([]);
  expect(years.at(-1)).toMatchObject({
    year: 2023,
    received: [1],
    late: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  });
});

it("refuses the supplier's own errors by the saved mapping, and leaves the rest to the review", async () => {
  const alpha = await newSupplier();
  const { label } = TYPED_AMOXICILLIN;
  await alpha.post('glass-data/add/', TYPED_AMOXICILLIN);
  await alpha.store({
    source: 'Alpha',
    aggregated_file: csv(`Item,When,Packs\n${label},2023-01,1`),
    mapping: JSON.stringify({
      columns: { LABEL: 'Item', PERIOD: 'When', QUANTITY: 'Packs' },
      constants: { SECTOR: 'PRI', LEVEL: 'C' },
      quantity_unit: 'packages',
    }),
  });
  const errorsOf = async (file) =>
    (await alpha.send(file, '2023-02')).body.findings?.map(({ code, row }) => [code, row]);
  const line = (text) => csv(`Item,When,Packs\n${text}`);

  expect(await errorsOf(line(`${label},2023-02,many\nUnheard of,2023-02,1`))).toEqual([
    ['number_invalid', 2],
  ]);
  expect(await errorsOf(line(`${label},2023-03,1`))).toEqual([['period_invalid', 2]]);
  expect(await errorsOf(line(`${label},,7\n${label},2023-02,1`))).toEqual([['value_missing', 2]]);
  // A label that the registry lacks gets the same answers.
  expect(await errorsOf(line('Unheard of,2023-03,1'))).toEqual([['period_invalid', 2]]);
  expect(await errorsOf(line('Unheard of,2023-02,many'))).toEqual([['number_invalid', 2]]);
  expect(await errorsOf(line(''))).toEqual([['no_data', null]]);
  expect(await errorsOf(csv('%PDF-1.7'))).toEqual([['file_unreadable', null]]);
  expect(await alpha.waiting()).toEqual([]);

  for (const file of [
    line('Unheard of,2023-02,1\nAnother,2023-02,2\nTotal,,3'),
    csv('New,Layout\na,1'),
    [sale(10, '2023-02', { SOURCE: 'Beta' })],
  ])
    expect((await alpha.send(file, '2023-02')).body).toEqual({
      message: 'Thank you. Your file waits for review.',
    });
  expect((await alpha.waiting())[0]).toMatchObject({
    sector: 'PRI',
    level: 'C',
    months: '2023-02/2023-02',
  });
});

it('gives the stated year to a file that names none', async () => {
  const alpha = await newSupplier();
  await alpha.send([sale(310, 'Jan')]);
  expect(await alpha.waiting()).toMatchObject([{ year: null }]);
  const text = await salesFile(alpha.country, [sale(310, 'Jan')]).text();
  await alpha.send(csv(text.replace('YEAR,', '').replace('2023,', '')));
  expect((await alpha.waiting())[1]).toMatchObject({ year: 2023 });
});

it('sends a report back with a mailed reason, which shows until a later one is accepted', async () => {
  const alpha = await newSupplier();
  await alpha.nil('2023-02');
  const [first] = await alpha.waiting();
  const back = await alpha.post(`sources/waiting-return/${first.id}/`, { reason: 'Are you sure?' });
  expect(back.status).toBe(200);
  const mail = await waitForMail(
    portal.settings.dataDir,
    `${alpha.country.toLowerCase()}@example.org`,
  );
  expect(mail.text).toContain('Are you sure?');
  expect((await alpha.status()).body.data.returned).toMatchObject([{ reason: 'Are you sure?' }]);
  expect((await alpha.post(`sources/waiting-accept/${first.id}/`)).status).toBe(409);

  await alpha.nil('2023-02');
  const accept = `sources/waiting-accept/${(await alpha.waiting())[0].id}/`;
  expect((await alpha.post(accept)).body.code).toBe('nil_report_needs_stratum');
  expect((await alpha.post(accept, { sector: 'PRI', level: 'C' })).status).toBe(200);
  expect((await alpha.get('sources/year/')).data.nil_reports).toMatchObject([
    { source: 'Alpha', months: [2] },
  ]);
  expect((await alpha.status()).body.data.returned).toEqual([]);
});

it("serves a hospital's user as that hospital", async () => {
  const hospital = await newSupplier('hospital');
  const user = await portal.addUser({ role: 'Data Manager', country: hospital.country });
  await portal.database.write((trx) =>
    trx.updateTable('users').set({ hospital_id: hospital.id }).where('id', '=', user.id).execute(),
  );
  await user.post('supplier/nil/', { months: '2023-01' });
  expect((await user.get('supplier/status/')).body.data).toMatchObject({
    source: 'Alpha',
    waiting: [{ kind: 'nil' }],
  });
});

it('limits size, months, what waits, reports an hour and wrong links', async () => {
  const alpha = await newSupplier();
  expect((await alpha.send(csv('x'.repeat(10 * 2 ** 20 + 1)))).status).toBe(413);
  expect((await alpha.nil('2999-01')).body.code).toBe('supplier_months_invalid');
  const statuses = [];
  for (let year = 2001; year <= 2019; year++) statuses.push((await alpha.nil(`${year}-01`)).status);
  expect(statuses).toEqual([...Array(12).fill(200), ...Array(6).fill(409), 429]);

  // The body is malformed, and is never looked at.
  const headers = { 'x-supplier-link': 'wrong', 'content-type': 'application/json' };
  const wrong = [];
  for (let count = 0; count <= 30; count++)
    wrong.push(
      (await portal.anonymous.send('POST', 'supplier/nil/', { headers, payload: '{' })).status,
    );
  expect([wrong[0], wrong.at(-1)]).toEqual([401, 429]);
  expect((await alpha.status()).status).toBe(200);
});
