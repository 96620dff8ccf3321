import { readOutbox, waitForMail } from '@amc-portal/tooling/outbox';
import { AMOXICILLIN, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal({ AMC_PUBLIC_URL: 'https://amc.example.org' });
const YEAR = { country: 'NPL', year: 2023 };

test('tells the reviewers of a request, and those who asked of the answer', async () => {
  const add = (role, country = 'NPL') => portal.addUser({ role, country });
  const submitter = await add('Data Manager');
  const colleague = await add('Data Manager');
  const reviewer = await add('Country Focal Point');
  const foreigner = await add('Country Focal Point', 'BTN');
  const leaver = await add('Country Focal Point');
  await portal.database.write((trx) =>
    trx.updateTable('users').set({ is_active: 0 }).where('id', '=', leaver.id).execute(),
  );
  const limited = await add('Country Focal Point');
  const ward = await portal.admin.post('sources/create/', { ...YEAR, name: 'A', kind: 'hospital' });
  const payload = { hospital: ward.body.data.id };
  await portal.admin.send('PUT', `auth/user-update/${limited.id}/`, { payload });
  await uploadSales(submitter, 'NPL', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 1 }]);
  await submitter.post('glass-data/glass-population-add/', { ...YEAR, population: 1000 });
  const step = (client, action, reason?) =>
    client.post('glass-data/submission-transition/', { ...YEAR, action, reason });
  const { dataDir } = portal.settings;
  const mail = (user, nth) => waitForMail(dataDir, user.email, nth);

  await step(submitter, 'submit');
  expect(await mail(reviewer, 1)).toMatchObject({
    subject: 'AMC Portal: Nepal 2023 is ready for review',
    link: 'https://amc.example.org/data-entry/module/glass-data/submission?country=NPL&year=2023',
  });
  expect((await mail(portal.admin, 1)).subject).toContain('ready for review');

  await step(reviewer, 'return', '<b>Hospitals</b> {{year}} $t(not_found)');
  const returned = await mail(submitter, 1);
  expect(returned.text).toContain('Reason: <b>Hospitals</b> {{year}} $t(not_found)');
  expect(returned.html).not.toContain('<b>');

  await step(submitter, 'submit');
  await step(reviewer, 'approve');
  expect((await mail(submitter, 2)).subject).toContain('approved');
  await step(colleague, 'request_reopen', 'A late report');
  expect((await mail(reviewer, 3)).text).toContain('A late report');
  await step(reviewer, 'reopen', 'Agreed');
  expect((await mail(submitter, 3)).subject).toContain('reopened');
  expect((await mail(colleague, 1)).subject).toContain('reopened');
  for (const { email } of [foreigner, leaver, limited])
    expect(await readOutbox(dataDir, email)).toEqual([]);
}, 30_000);
