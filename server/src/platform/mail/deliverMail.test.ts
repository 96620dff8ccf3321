import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { parseMail } from '@amc-portal/tooling/outbox';
import { SMTPServer } from 'smtp-server';
import { startTestPortal } from '../../testing/testPortal';
import { queueMail } from './queueMail';

let smtp, portal;
let refusalsLeft = 0;
let onMail;
const asked: string[] = [];
const answer = (responseCode, text) => Object.assign(new Error(text), { responseCode });
const nextMail = () =>
  new Promise<Awaited<ReturnType<typeof parseMail>>>((resolve) => (onMail = resolve));

beforeAll(async () => {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onRcptTo({ address }, _session, done) {
      asked.push(address);
      if (address.startsWith('gone')) return done(answer(550, 'No such user'));
      done(refusalsLeft-- > 0 ? answer(451, 'Later') : undefined);
    },
    async onData(stream, _session, done) {
      const mail = await parseMail(await buffer(stream));
      done();
      onMail(mail);
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  portal = await startTestPortal({
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  });
});

afterAll(async () => {
  await portal.stop();
  await new Promise((resolve) => smtp.close(resolve));
});

test('a mail that is put off fails no request, and arrives at a later try', async () => {
  refusalsLeft = 1;
  const arrival = nextMail();
  const email = 'admin@example.org';
  const reply = await portal.anonymous.post('auth/user-password-reset-send-otp/', { email });
  const mail = await arrival;

  expect(reply.status).toBe(200);
  expect(refusalsLeft).toBe(-1);
  expect(mail).toMatchObject({ to: [email], code: expect.stringMatching(/^\d{6}$/) });
  expect(mail.html).toContain(mail.code);
});

test("users' words stay text in the header and in the HTML", async () => {
  const arrival = nextMail();
  const words = 'Zoë <a href="x">\r\nBcc: other@example.org';
  await portal.database.write((trx) =>
    queueMail(trx, 'zoe@example.org', { subject: words, paragraphs: [words] }),
  );
  const mail = await arrival;

  expect(mail.subject).toBe('Zoë <a href="x"> Bcc: other@example.org');
  expect(mail.text).toContain('Zoë <a href="x">');
  expect(mail.html).not.toContain('<a ');
});

test('refused and expired mail is given up at once, and shown to an administrator', async () => {
  const arrival = nextMail();
  const mail = { subject: 'Hello', paragraphs: ['Hello'] };
  await portal.database.write(async (trx) => {
    await queueMail(trx, 'gone@example.org', mail);
    await queueMail(trx, 'late@example.org', mail, -1);
    await queueMail(trx, 'last@example.org', mail);
  });
  await arrival;
  const statusFor = async (client) => (await client.get('system/status/')).body.data.mail;

  expect(asked.slice(-2)).toEqual(['gone@example.org', 'last@example.org']);
  expect(await statusFor(portal.admin)).toMatchObject({
    failing: 0,
    given_up: 2,
    undelivered: [
      { recipient: 'late@example.org', cause: 'expired' },
      {
        recipient: 'gone@example.org',
        cause: 'refused',
        reason: expect.stringContaining('550 No such user'),
      },
    ],
  });
  const viewer = await portal.addUser({ role: ['all_countries'] });
  expect(await statusFor(viewer)).toMatchObject({ given_up: 2, undelivered: [] });
});
