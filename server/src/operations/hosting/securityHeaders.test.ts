import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';

const portal = setUpTestPortal({
  AMC_PUBLIC_URL: 'https://amc.example.org',
  AMC_TRUST_PROXY: 'loopback',
});

test('allows scripts from the portal alone, and no framing or caching of replies', async () => {
  const { headers } = await portal.admin.get('auth/userprofile-detail/');

  expect(String(headers['content-security-policy']).split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "script-src 'self'",
      "frame-ancestors 'none'",
      "base-uri 'none'",
    ]),
  );
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'strict-transport-security': expect.stringContaining('max-age='),
  });
});

test('marks the refresh cookie Secure over HTTPS', async () => {
  const { cookies } = await portal.anonymous.send('POST', 'auth/user-login/', {
    payload: { email: 'admin@example.org', password: TEST_PASSWORD },
    headers: { 'x-forwarded-proto': 'https' },
  });

  expect(cookies).toMatchObject([{ secure: true, httpOnly: true, sameSite: 'Lax', path: '/' }]);
});

test('tells users apart behind a gateway that forwards their ports', async () => {
  const guess = async (from) => {
    const reply = await portal.anonymous.send('POST', 'auth/user-login/', {
      payload: { email: 'nobody@example.org', password: 'a wrong guess' },
      headers: { 'x-forwarded-for': `${from}, 127.0.0.2:443` },
    });
    return reply.status;
  };
  await Promise.all(Array.from({ length: 10 }, (_, n) => guess(`192.0.2.1:5000${n}`)));

  expect([await guess('192.0.2.1:60000'), await guess('192.0.2.9:60000')]).toEqual([429, 401]);
});

test('does not answer TRACE', async () => {
  expect((await portal.anonymous.send('TRACE', 'health/', {})).status).toBe(404);
});
