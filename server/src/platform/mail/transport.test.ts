import { readFileSync } from 'node:fs';
import tls from 'node:tls';
import { createCertificate } from '@amc-portal/tooling/certificate';
import { Mailpit, skipsMailpit } from '@amc-portal/tooling/Mailpit';
import { readSettings } from '../settings/settings';
import { smtpOptions } from './smtpOptions';
import { createMailTransport, isRefusal } from './transport';

describe('SMTP_URL', () => {
  test.each([
    ['smtp://me:hidden@127.0.0.1', true],
    ['smtp://mail.example.org', true],
    ['smtp://127.0.0.1.example.org', true],
    ['smtp://localhost?requireTLS=true', true],
    ['smtp://127.0.0.1:25', false],
    ['smtp://[::1]', false],
    ['smtp://mail.example.org?ignoreTLS=true', false],
  ])('%s requires TLS: %s', (url, requireTLS) => {
    expect(smtpOptions(url)).toMatchObject({ requireTLS, tls: { rejectUnauthorized: true } });
  });

  test.each([
    'ignoreTLS=true',
    'requireTLS=false',
    'opportunisticTLS=true',
    'secured=true',
    'secure=false',
    'tls.rejectUnauthorized=false',
    'tls.minVersion=TLSv1',
    'service=Mailhog',
    'debug=true&logger=true',
    'socketTimeout=1',
  ])('with a password, %s is refused', (option) => {
    const read = () => smtpOptions(`smtp://me:hidden@mail.example.org?${option}`);
    expect(read).toThrow(/^SMTP_URL /);
    expect(read).not.toThrow('hidden');
  });

  test('waits five minutes for the greeting and ten for the confirmation, as RFC 5321 says', () => {
    expect(smtpOptions('smtp://mail.example.org')).toMatchObject({
      connectionTimeout: 300_000,
      greetingTimeout: 300_000,
      socketTimeout: 600_000,
    });
  });
});

(skipsMailpit ? describe.skip : describe)('through Mailpit', () => {
  const servers = {} as Record<string, Mailpit>;
  let certificate;
  let mails = 0;

  beforeAll(async () => {
    certificate = createCertificate();
    const account = 'portal:p@ss';
    servers.open = await Mailpit.start();
    servers.clear = await Mailpit.start({ account });
    servers.startTls = await Mailpit.start({ account, certificate });
    servers.tls = await Mailpit.start({ account, certificate, isTlsFromStart: true });
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(async () => {
    await Promise.all(Object.values(servers).map((server) => server.stop()));
    certificate.remove();
  });

  /** Stands for NODE_EXTRA_CA_CERTS, which Node reads only as it starts. */
  function trustCertificate() {
    const { createSecureContext } = tls;
    const ca = readFileSync(certificate.certFile);
    jest
      .spyOn(tls, 'createSecureContext')
      .mockImplementation((options) => createSecureContext({ ...options, ca }));
  }

  async function send(name, prefix, recipient = `user${++mails}@example.org`) {
    const transport = createMailTransport(
      readSettings({ SMTP_URL: prefix + servers[name].address }),
    );
    const content = { subject: 'رمز Zoë', text: '123456\n', html: '<p>123456</p>' };
    const mail = { id: mails, recipient, queuedAt: new Date().toISOString(), content };
    const error = await transport(mail, new AbortController().signal).catch((cause) => cause);
    return { error, received: await servers[name].mailsTo(recipient) };
  }

  test.each([
    ['without TLS or a password', 'open', 'smtp://'],
    ['after STARTTLS', 'startTls', 'smtp://portal:p%40ss@'],
    ['with TLS from the start', 'tls', 'smtps://portal:p%40ss@'],
  ])('mail arrives %s', async (_how, name, prefix) => {
    trustCertificate();
    expect(await send(name, prefix)).toEqual({
      error: undefined,
      received: [expect.objectContaining({ subject: 'رمز Zoë', code: '123456' })],
    });
  });

  test.each([
    ['would take the password in clear', 'clear', 'smtp://portal:p%40ss@', /STARTTLS/],
    ['has an unknown certificate', 'startTls', 'smtp://portal:p%40ss@', /self.signed/],
    ['has one from the start', 'tls', 'smtps://portal:p%40ss@', /self.signed/],
    ['wants a password', 'clear', 'smtp://', /530/],
  ])('mail waits while the server %s', async (_why, name, prefix, reason) => {
    const { error, received } = await send(name, prefix);
    expect(error.message).toMatch(reason);
    expect([isRefusal(error), received]).toEqual([false, []]);
  });

  test('an unknown address is a refusal, and a wrong password is none', async () => {
    trustCertificate();
    const { error: unknown } = await send('open', 'smtp://', 'nobody@example.com');
    const { error: wrong } = await send('startTls', 'smtp://portal:wrong@');
    expect([unknown.responseCode, isRefusal(unknown)]).toEqual([550, true]);
    expect([wrong.responseCode, isRefusal(wrong)]).toEqual([535, false]);
  });
});
