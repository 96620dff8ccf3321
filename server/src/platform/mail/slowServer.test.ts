import { EventEmitter, once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { createTestDatabase } from '../../testing/testDatabase';
import { migrate } from '../database/migrate';
import { openDatabase } from '../database/openDatabase';
import { loadSecret } from '../secrets/keys';
import { readSettings } from '../settings/settings';
import { createMailDelivery } from './deliverMail';
import { queueMail } from './queueMail';
import { createMailTransport } from './transport';

const log = { warn: () => undefined } as never;
const server = new EventEmitter();
let smtp, storage, settings, database, received;

beforeAll(async () => {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: ({ address }, _session, done) =>
      address.startsWith('stalled') ? server.emit('held', done) : done(),
    async onData(stream, { envelope }, done) {
      await buffer(stream);
      const [{ address }] = envelope.rcptTo;
      received.push(address);
      if (address.startsWith('slow')) server.emit('held', done);
      else done();
    },
  }).on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  storage = await createTestDatabase();
  const SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
  settings = readSettings({ ...storage.environment, SMTP_URL });
  loadSecret(settings);
  database = openDatabase(settings);
  await migrate(database);
});

beforeEach(async () => {
  received = [];
  await database.write((trx) => trx.deleteFrom('mail_queue').execute());
  jest.useFakeTimers({
    doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'hrtime', 'performance'],
    advanceTimers: true,
  });
});
afterEach(() => jest.useRealTimers());

afterAll(async () => {
  await new Promise((resolve) => smtp.close(resolve));
  await database.close();
  await storage.drop();
});

const startProcess = () => createMailDelivery(database, createMailTransport(settings), log);
const queue = (to) =>
  database.write((trx) => queueMail(trx, to, { subject: 'Hello', paragraphs: ['Hello'] }));
const rowsOf = (table) => database.read.selectFrom(table).selectAll().execute();

/** A process whose mail the server leaves unanswered until `answer` is called. */
async function hold(recipient) {
  await queue(recipient);
  const delivery = startProcess();
  const held = once(server, 'held');
  const step = delivery.step();
  const [answer] = await held;
  return { delivery, step, answer };
}

test('a mail that is confirmed after nine minutes is sent once, and holds up no other', async () => {
  const { delivery, step, answer } = await hold('slow@example.org');
  await step;
  await queue('quick@example.org');
  await delivery.step();
  expect(received).toEqual(['slow@example.org', 'quick@example.org']);

  const other = startProcess();
  for (let minute = 1; minute <= 9; minute += 1) {
    await jest.advanceTimersByTimeAsync(60_000);
    // The renewal is written beside the test.
    while (Date.parse((await rowsOf('mail_queue'))[0].next_attempt_at) < Date.now() + 70_000) {
      await new Promise(setImmediate);
    }
    expect([await other.step(), await delivery.step()]).toEqual([false, false]);
  }
  const stopped = delivery.stop();
  answer();
  await stopped;

  expect(received).toHaveLength(2);
  expect([await rowsOf('mail_queue'), await rowsOf('mail_failures')]).toEqual([[], []]);
});

test('a stop before the mail is handed over leaves it for the next process at once', async () => {
  const { delivery, step } = await hold('stalled@example.org');
  await Promise.all([delivery.stop(), step]);

  const [mail] = await rowsOf('mail_queue');
  expect(Date.parse(mail.next_attempt_at)).toBeLessThanOrEqual(Date.now());
  expect([mail.last_error, received]).toEqual([null, []]);
});

test('a stop that cannot wait for the confirmation reports the mail, and does not repeat it', async () => {
  const { delivery, step } = await hold('slow@example.org');
  const stopped = delivery.stop();
  await jest.advanceTimersByTimeAsync(15_000);
  await Promise.all([stopped, step]);

  expect(await rowsOf('mail_queue')).toEqual([]);
  expect(await rowsOf('mail_failures')).toMatchObject([
    { recipient: 'slow@example.org', cause: 'unconfirmed' },
  ]);
});
