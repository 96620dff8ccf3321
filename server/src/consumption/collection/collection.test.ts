import { LINK_HEADER } from '@amc-portal/shared-sdk/contract';
import { TYPED_AMOXICILLIN } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, MONTHS, sale } from '../../testing/testSources';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { readRows } from './readRows';
import { sendAutomaticReminders } from './reminders';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const sales = (months, ddd, more = {}) => months.map((month) => sale(ddd, month, more));
const states = (row) => row.cells.map(({ state }) => state[0]).join('');
const stored = (table) => portal.database.read.selectFrom(table).selectAll().execute();

it('shows each month, and how much of the market is in', async () => {
  const { country, addSource, upload, post, get } = await newCountry();
  await addSource('Alpha', 'wholesaler', { rhythm: 'quarterly', active_until: '2023-08' });
  await addSource('Beta', 'wholesaler');
  await addSource('Ward', 'hospital');
  await upload(sales(MONTHS.slice(0, 3), 300), { source: 'Alpha' });
  await post('sources/nil-report/', { source: 'Alpha', months: '2023-04' });
  await upload(sales(MONTHS, 100), { source: 'Beta' });
  const board = async (year = 2023) => (await get('sources/board/', { year })).data;

  const { rows, market } = await board();
  expect(rows.map(states)).toEqual(['rrrnlllliiii', 'rrrrrrrrrrrr', 'llllllllllll']);
  expect(rows[0].cells[0].deliveries).toMatchObject([{ kind: 'upload' }]);
  expect(market).toEqual({ share: 0.75, basis: 'sources' });
  expect(states((await board(2022)).rows[0])).toBe('iiiiiiiiiiii');
  const on = async (day) =>
    states((await readRows(portal.database.read, { country, year: 2023 }, day))[0]);
  expect([await on('2023-07-15'), await on('2023-07-16')]).toEqual([
    'rrrnaaaaiiii',
    'rrrnllaaiiii',
  ]);

  await post('sources/market-share/', { source: 'Alpha', market_share: 0.6 });
  await post('sources/market-share/', { source: 'Beta', market_share: 0.2 });
  expect((await board()).market).toEqual({ share: expect.closeTo(0.5), basis: 'market_shares' });

  await upload([sale(100, '2023-01', { SECTOR: 'PRI' })], { source: 'Ward' });
  await upload([sale(100, '2023-02', { SECTOR: 'PUB' })], { source: 'Ward' });
  expect((await board()).rows[2].cells[0].missing).toEqual([
    { sector: 'PUB', level: 'C', province: null },
  ]);
});

it('leads from a cell to its entry', async () => {
  const { post, get } = await newCountry();
  const entry = { ...TYPED_AMOXICILLIN, sector: 'PRI', total_packages: 10 };
  const { id } = (await post('glass-data/glass-form-create/', entry)).body.data;
  const { cells } = (await get('sources/board/')).data.rows[0];
  expect(cells[5]).toMatchObject({ state: 'received', deliveries: [{ kind: 'entry', id }] });
});

it('weighs sources by last year’s DDD', async () => {
  const { upload, get } = await newCountry();
  await upload([sale(900, '', { YEAR: 2022 })], { source: 'Alpha' });
  await upload([sale(100, '', { YEAR: 2022 })], { source: 'Beta' });
  await upload([sale(120)], { source: 'Beta' });
  expect((await get('sources/board/')).data.market).toEqual({ share: 0.1, basis: 'last_year' });
});

it('previews and sends reminders in the source’s language, and lists who gets none', async () => {
  const { addSource, post, get } = await newCountry();
  const to = 'alpha@example.org';
  const contact = { contact_name: '<b>{{year}}</b>', contact_email: to, language: 'fr' };
  await addSource('Alpha', null, { ...contact, active_from: '2023-11' });
  await addSource('Beta', null);
  const reversed = { name: 'Gamma', active_from: '2023-02', active_until: '2023-01' };
  expect((await post('sources/create/', reversed)).body.code).toBe('active_months_reversed');

  expect((await post('sources/remind/', { dry_run: true })).body.data).toMatchObject({
    mails: [{ to, months: [11, 12] }],
    left_out: [{ source: 'Beta', reason: 'no_address' }],
  });
  expect([await stored('reminders'), await stored('supplier_links')]).toEqual([[], []]);

  await post('sources/remind/');
  const mail = await waitForMail(portal.settings.dataDir, to);
  expect(mail.text).toMatch(/<b>\{\{year\}\}<\/b>[^]*novembre et décembre/);
  expect(mail.html).not.toContain('<b>');
  expect(mail.link).toContain('#');
  const { cells } = (await get('sources/board/')).data.rows[0];
  expect(cells.filter((one) => one.reminded_at).map((one) => one.month)).toEqual([11, 12]);

  const headers = { [LINK_HEADER]: mail.link.split('#')[1] };
  await portal.anonymous.send('POST', 'supplier/nil/', { headers, payload: { months: '2023-11' } });
  expect(states((await get('sources/board/')).data.rows[0])).toBe('iiiiiiiiiiwl');
  expect((await post('sources/remind/', { dry_run: true })).body.data.mails).toMatchObject([
    { months: [12] },
  ]);
  expect((await get('sources/to-do/')).data.waiting_files).toBe(1);
});

it('asks for nothing in a locked year', async () => {
  const { addSource, upload, post, step } = await newCountry();
  await addSource('Alpha', null, { contact_email: 'locked@example.org' });
  await upload([sale(3650)], { source: 'Beta' });
  await step('submit', 'Alpha has not answered');
  expect((await post('sources/remind/')).body.code).toBe('year_locked');
});

it('reminds by itself only once turned on, and once when two servers race', async () => {
  const { country, addSource, post, get } = await newCountry();
  const year = new Date().getFullYear() - 1;
  const active = { active_from: `${year}-01`, active_until: `${year}-02` };
  const id = await addSource('Alpha', null, { contact_email: 'race@example.org', ...active });
  const job = () => sendAutomaticReminders(portal.database, portal.settings.publicUrl);
  const sent = async () => (await stored('reminders')).filter((one) => one.source_id === id);
  await job();
  expect(await sent()).toEqual([]);

  await post('sources/automatic-reminders/', { is_on: true });
  await Promise.all([job(), job()]);
  await job();
  expect(await sent()).toMatchObject([{ year, months: 0b11 }]);
  expect((await get('sources/to-do/', { country })).data).toEqual({
    late_sources: [{ year, count: 1 }],
    waiting_files: 0,
    open_warnings: [],
    returned_years: [],
  });
});

it('flags a delivery far from its source’s usual size, but not late lines', async () => {
  const { upload } = await newCountry();
  await upload([sale(310, '2023-01'), sale(280, '2023-02'), sale(3100, '2023-03')]);
  const flags = async (row, more = {}) => {
    const { data } = await upload([row], { dry_run: 'true', ...more });
    return data.findings
      .filter(({ code }) => code === 'unusual_size')
      .map(({ message }) => message);
  };
  expect(await flags(sale(3000, '2023-04'))).toEqual([expect.stringMatching(/100 DDD.* 10\b/)]);
  expect(await flags(sale(30, '2023-04'))).toHaveLength(1);
  expect(await flags(sale(450, '2023-04'))).toEqual([]);
  expect(await flags(sale(10, '2023-02'), { mode: 'supplement' })).toEqual([]);
});
