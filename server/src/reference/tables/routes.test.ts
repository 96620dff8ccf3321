import { TABLE_NAMES } from '@amc-portal/amc-core';
import { PERMISSIONS } from '@amc-portal/shared-sdk/contract';
import { describeWithShared } from '@amc-portal/tooling/sharedData';
import { sharedFile } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { tableOf } from '../../testing/testTables';

async function expectRoundTrip(table) {
  const { count } = await table.list();
  expect(count).toBeGreaterThan(0);
  for (const format of ['csv', 'xlsx']) {
    expect((await table.upload(await table.export(format))).body).toMatchObject({
      data: { added: 0, changed: 0, removed: 0, unchanged: count, lines: [] },
    });
  }
}

describeWithShared("WHO's tables", () => {
  const portal = setUpTestPortal();
  const LINES = {
    ...{ atc: 629, ddd: 464, aware: 255, combinations: 102, conversions: 6 },
    ...{ units: 5, salts: 5, routes: 5, ddd_changes: 15, atc_changes: 63 },
  };

  test('the blank workbook imports with its index year', async () => {
    const workbook_file = sharedFile('data/who-template-blank.xlsx');
    const { body } = await portal.admin.postForm('data-upload/workbook-upload/', { workbook_file });

    expect(body.data).toMatchObject({ index_year: 2025, findings: [] });
    expect((await tableOf(portal.admin, 'ddd').list()).count).toBe(463);
    expect((await portal.admin.get('data-upload/edition/')).body.data.is_starter).toBe(false);
  });

  test.each(TABLE_NAMES)('%s.csv imports, and so does its export', async (name) => {
    const table = tableOf(portal.admin, name);
    const { data } = (await table.upload(sharedFile(`data/reference/${name}.csv`))).body;

    expect(data.findings).toEqual([]);
    expect(data.added + data.changed + data.unchanged).toBe(LINES[name]);
    await expectRoundTrip(table);
  });
});

describe('a table', () => {
  const portal = setUpTestPortal();
  const DOSE = { atc5: 'J01XX99', roa: 'O', ddd: 2, ddd_unit: 'G' };
  const editionId = async () => (await portal.admin.get('data-upload/edition/')).body.data.id;

  test.each(TABLE_NAMES)('%s of a new portal imports its own export', (name) =>
    expectRoundTrip(tableOf(portal.admin, name)),
  );

  test('keeps formula-like text as text, out and in again', async () => {
    const routes = tableOf(portal.admin, 'routes');
    const names = ['=1+1', '+A1', '-2', '@SUM(A1)', "'=A1", "'tis", '<b>&"a,b"', '_x0041_ नेपाल'];
    for (const [index, name] of names.entries()) {
      expect((await routes.create({ code: `X${index}`, name })).body.data.name).toBe(name);
    }

    expect(await (await routes.export()).text()).toContain(`X0,"'=1+1"`);
    await expectRoundTrip(routes);
  });

  test('refuses a repeated key, naming both rows, and stores nothing', async () => {
    const before = await editionId();
    const { status, body } = await tableOf(portal.admin, 'ddd').upload(
      'ATC5,ROA,DDD,DDD_UNIT\nJ01XX98,O,1,G\nJ01XX97,O,1,G\nj01xx98,oral,2,G',
    );

    expect(status).toBe(422);
    expect(body.findings).toMatchObject([
      { code: 'key_repeated', message: expect.stringMatching(/\b2\b.*\b4\b/) },
    ]);
    expect(await editionId()).toBe(before);
  });

  test('keeps the values of a column that a file lacks', async () => {
    const doses = tableOf(portal.admin, 'ddd');
    await doses.create({ ...DOSE, atc5: 'J01XX96', notes: 'Kept' });
    await doses.upload('ATC5,ROA,DDD,DDD_UNIT\nJ01XX96,O,3,G');

    expect((await doses.list({ search: 'J01XX96' })).results).toMatchObject([
      { ddd: 3, notes: 'Kept' },
    ]);
  });

  test.each([
    [{ atc5: 'J1', roa: 'Q', ddd: 0, ddd_unit: 'KG' }, ['atc5', 'ddd', 'ddd_unit', 'roa']],
    [{ ...DOSE, ddd: null, roa: 'Q' }, ['ddd', 'roa']],
    [{ ...DOSE, notes: 'a\0b' }, ['notes']],
    [{ ...DOSE, slat: 'HIPP' }, ['slat']],
    [{}, ['atc5', 'ddd', 'ddd_unit', 'roa']],
  ])('names every faulty field of %j', async (fields, faulty) => {
    const { status, body } = await tableOf(portal.admin, 'ddd').create(fields);

    expect(status).toBe(422);
    expect(Object.keys(body.errors).sort()).toEqual(faulty);
  });

  test('refuses a second record for one key, and a stale edit', async () => {
    const doses = tableOf(portal.admin, 'ddd');
    const record = (await doses.create(DOSE)).body.data;

    expect((await doses.create(DOSE)).body.code).toBe('record_exists');
    expect((await doses.update(record.id, { ...record, ddd: 3 })).body.data.ddd).toBe(3);
    expect((await doses.update(record.id, { ...record, ddd: 4 })).body.code).toBe('stale_edit');
    expect(
      (await portal.admin.get(`data-upload/edition-detail/${await editionId()}/`)).body.data.lines,
    ).toMatchObject([{ table: 'ddd', before: { ddd: 2 }, after: { ddd: 3 } }]);
  });

  test("lets a country's staff read it, and not change it", async () => {
    const role = PERMISSIONS.filter((code) => code !== 'all_countries');
    const doses = tableOf(await portal.addUser({ role, country: 'KEN' }), 'ddd');
    const [{ id }] = (await doses.list()).results;
    const replies = [
      await doses.create(DOSE),
      await doses.update(id, { ddd: 9 }),
      await doses.delete([id]),
      await doses.deleteAll(),
      await doses.upload(await doses.export()),
    ];

    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  });
});
