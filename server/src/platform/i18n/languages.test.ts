import { waitForMail } from '@amc-portal/tooling/outbox';
import { AMOXICILLIN, salesFile } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const ARABIC = /\p{Script=Arabic}{3}/u;

test('answers in the language that is asked for, findings too', async () => {
  const payload = new FormData();
  payload.append('country', 'NPL');
  payload.append('aggregated_file', salesFile('NPL', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 'x1' }]));
  const headers = { 'accept-language': 'de, ar-EG;q=0.8, en;q=0.5' };
  const { body } = await portal.admin.send('POST', 'aggregate-data/create/', { payload, headers });

  expect(body.message).toMatch(ARABIC);
  expect(body.findings[0].message).toMatch(ARABIC);
  expect(body.findings[0].message).toContain('x1');
});

test('writes mail in the language of its reader, not of whoever caused it', async () => {
  const approver = await portal.addUser({ role: 'Country Focal Point', country: 'NPL' });
  await approver.put('auth/userprofile-update/', { language: 'ar' });
  await portal.anonymous.post('auth/user-sign-up/', {
    name: 'A',
    email: 'a@example.org',
    country: 'NPL',
    reason: 'Work',
  });

  expect((await waitForMail(portal.settings.dataDir, approver.email)).subject).toMatch(ARABIC);
  expect((await waitForMail(portal.settings.dataDir, portal.admin.email)).subject).not.toMatch(
    ARABIC,
  );
});
