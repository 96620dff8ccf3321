import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { parseMail } from '@amc-portal/tooling/outbox';
import { SMTPServer } from 'smtp-server';
import { startTestPortal } from '../../testing/testPortal';
import { queueMail } from './queueMail';

let smtp, portal;
let refusalsLeft = 0;
let onMail;
const nextMail = () =>
  new Promise<Awaited<ReturnType<typeof parseMail>>>((resolve) => (onMail = resolve));

beforeAll(async () => {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: (_address, _session, done) =>
      done(
        refusalsLeft-- > 0 ? Object.assign(new Error('Later'), { responseCode: 451 }) : undefined,
      ),
    async onData(stream, _session, done) {
      const mail = await parseMail(await buffer(stream));
      done();
      onMail(mail);
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  portal = await startTestPortal({
    SMTP_URL: `smtp://portal:p%40ss@127.0.0.1:${smtp.server.address().port}`,
  });
});

afterAll(async () => {
  await portal.stop();
  await new Promise((resolve) => smtp.close(resolve));
});

test('a refused mail fails no request, and arrives at a later try', async () => {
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
