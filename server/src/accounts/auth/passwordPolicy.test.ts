import { waitForMail } from '@amc-portal/tooling/outbox';
import { openDatabase } from '../../platform/database/openDatabase';
import { readSettings } from '../../platform/settings/settings';
import { createTestDatabase } from '../../testing/testDatabase';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';
import { checkAdminPassword } from '../users/firstAdministrator';

const WEAK_BUT_STORED = 'aaaaaaaaaaaa';
const portal = setUpTestPortal({ AMC_ADMIN_PASSWORD: WEAK_BUT_STORED });
const paths = { buildDir: String(process.env.AMC_TEST_BUILD_DIR), webRoot: '' };
const PERSON = { name: 'Élodie Ranaivoson', role: 'Data Manager', country: 'MAR' };
let count = 0;
const create = (password) =>
  portal.admin.post('auth/user-create/', {
    ...PERSON,
    email: `tsiky.vola@unit${++count}.example.org`,
    password,
  });

describe.each(
  Object.entries({
    password_personal: [
      'Élodie Ranaivoson',
      'ranaivoson.elodie1985',
      'TsikyVola2031!',
      'Marruecos 2026!',
      'المغرب ٢٠٢٦ ١٢٣',
    ],
    password_about_portal: [
      'AMC Portal 2026',
      'AMC P0rtal 2031!',
      'Portail AMC 2027',
      'Antimicrobianos2026',
      'Ministère de la Santé',
      'وزارة الصحة 1448',
    ],
    password_common: [
      'motdepasse123',
      'Mot de passe 2026!',
      'contraseña123',
      'Contrasena2031!',
      'Password2026!',
      'P@ssw0rd2040!!',
      'Primavera2031!',
      'Decembre2026!',
      'azertyuiop123',
      'aaaaaaaaaaaa',
      'كلمة المرور ١٢٣',
      'كلمهالسر123456',
      'بِسْمِ الله الرحمن الرحيم',
    ],
  }),
)('%s', (code, passwords) => {
  test.each(passwords)('refuses %s', async (password) => {
    expect((await create(password)).body).toMatchObject({
      code,
      errors: { password: [expect.any(String)] },
    });
  });
});

test.each([
  'lantern quince harbour',
  'théière sous le figuier',
  'nube tortuga alfombra',
  'سلحفاة نافذة برتقال',
  'Elodie juggles quince lanterns',
  'kq7Vx2mz9T4w',
  'otter lantern gravel Tuesday, '.repeat(5).slice(0, 128),
])('takes %s', async (password) => {
  expect((await create(password)).status).toBe(200);
});

test("judges an invitation's, a change's and a manager's password, and refuses the old one", async () => {
  const { id, email } = (await create(undefined)).body.data;
  const proof = (await waitForMail(portal.settings.dataDir, email)).link.split('#')[1];
  const accept = (password) =>
    portal.anonymous.post('auth/user-reset-password/', { proof, password });
  expect((await accept('Ranaivoson2026')).body.code).toBe('password_personal');

  const user = portal.withToken((await accept(TEST_PASSWORD)).body.token.access);
  const codesFor = async (password) =>
    [
      await user.post('auth/user-password-change/', {
        old_password: TEST_PASSWORD,
        new_password: password,
      }),
      await portal.admin.put(`auth/user-update/${id}/`, { password }),
    ].map(({ body }) => body.code);
  expect(await codesFor('Ranaivoson2026')).toEqual(['password_personal', 'password_personal']);
  expect(await codesFor(TEST_PASSWORD)).toEqual(['password_reused', 'password_reused']);
});

test('a weak password that is stored still signs in, and stops no start', async () => {
  const signIn = { email: portal.admin.email, password: WEAK_BUT_STORED };
  expect((await portal.anonymous.post('auth/user-login/', signIn)).status).toBe(200);
  await expect(
    checkAdminPassword(portal.database, portal.settings, paths),
  ).resolves.toBeUndefined();
});

test('a weak AMC_ADMIN_PASSWORD stops the first start', async () => {
  const storage = await createTestDatabase();
  const settings = readSettings(storage.environment);
  const database = openDatabase(settings);
  const check = (adminPassword) =>
    checkAdminPassword(database, { ...settings, adminPassword }, paths);
  try {
    await expect(check('hidden')).rejects.toThrow('AMC_ADMIN_PASSWORD must be 12 to 128');
    await expect(check(WEAK_BUT_STORED)).rejects.toThrow('AMC_ADMIN_PASSWORD is too common');
  } finally {
    await database.close();
    await storage.drop();
  }
});
