import { readSettings } from './settings';

test('needs no setting, and takes an empty one as absent', () => {
  expect(readSettings({ DATABASE_URL: '' })).toMatchObject({
    publicUrl: 'http://127.0.0.1:3000',
    databaseUrl: null,
    trustedProxies: [],
  });
});

test.each([
  ['PORT', '70000'],
  ['PORT', '3e3'],
  ['AMC_PUBLIC_URL', 'portal.test'],
  ['AMC_TRUST_PROXY', 'true'],
  ['DATABASE_URL', 'mysql://me:hidden@localhost/amc'],
  ['SMTP_URL', 'localhost:25'],
  ['AMC_ADMIN_EMAIL', 'nobody'],
])('refuses %s=%s in one line that does not repeat the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be .+\\.$`));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});
