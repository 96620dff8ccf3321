import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { applyMigrations } from '../../platform/database/migrate';
import { MIGRATIONS } from '../../platform/database/migrations';
import { openDatabase } from '../../platform/database/openDatabase';
import { queueMail } from '../../platform/mail/queueMail';
import { unsealMail } from '../../platform/mail/sealedMail';
import { seal, unseal } from '../../platform/secrets/seal';
import { failureOf, readEverything, runSql, setUpScratch, writeTo } from '../../testing/testBackup';
import { startTestPortal } from '../../testing/testPortal';
import { backup, restore } from '../cli/backupCommands';
import { forgetSecret } from '../cli/secretCommands';
import { prepareDatabase } from './prepareDatabase';

const scratch = setUpScratch();
const MAIL = { subject: 'Your code', paragraphs: ['Type this:'], code: '918273' };

function start(settings, ...secrets) {
  const database = openDatabase(settings);
  return prepareDatabase(database, { ...settings, secrets }).finally(() => database.close());
}

async function moved(settings) {
  const [file, target] = [scratch.file(), await scratch.database()];
  await backup(settings, file);
  return { target, printed: await restore(target, file) };
}

test('mail that the first release queued is sealed, and then delivered', async () => {
  const old = await scratch.database();
  await writeTo(old, (trx) => applyMigrations(trx, Object.keys(MIGRATIONS).slice(0, 12)));
  await runSql(
    old,
    `insert into mail_queue (recipient, subject, text_body, html_body, created_at, next_attempt_at, expires_at)
     values ('a@example.org', 'Zoë''s code', '918273', '<p>918273</p>', '2024-01-01T00:00:00.000Z', '2024', '9999')`,
  );
  await start(old);
  expect(String((await readEverything(old)).mail_queue)).not.toMatch(/918273|Zoë/);

  const portal = await startTestPortal({ ...old.environment, AMC_SECRET: '' });
  const mail = await waitForMail(old.dataDir, 'a@example.org').finally(() => portal.stop());
  expect(mail).toMatchObject({ subject: "Zoë's code", code: '918273' });
});

describe('a database with a secret', () => {
  let first, secret;
  beforeAll(async () => {
    first = await scratch.database();
    await start(first);
    secret = readFileSync(join(first.dataDir, 'secret'), 'utf8').trim();
  });

  test('refuses a second server with another one, and says what to do', async () => {
    expect(await failureOf(start(first, 'another'))).toMatch(/another secret.+Set AMC_SECRET/);
    await start(first, secret);
  });

  test('is restored anywhere while nothing is sealed', async () => {
    const { target, printed } = await moved(first);
    expect(printed).not.toContain('secret');
    await start(target);
  });

  test('holds neither the secret nor readable mail, and moves to a new secret', async () => {
    await start(first);
    await writeTo(first, (trx) => queueMail(trx, 'a@example.org', MAIL));
    await runSql(
      first,
      `insert into authenticators (user_id, sealed_key, last_step)
       values (1, '${seal('APPKEY', 'authenticator 1')}', 0)`,
    );
    const stored = JSON.stringify(await readEverything(first));
    for (const text of [secret, MAIL.code, MAIL.subject]) expect(stored).not.toContain(text);

    await start(first, 'newer', secret);
    expect(await failureOf(start(first, secret))).toMatch('another secret');
    await start(first, 'newer');
    const [{ content }] = (await runSql(first, 'select content from mail_queue')) as never[];
    const [{ sealed_key }] = (await runSql(first, 'select * from authenticators')) as never[];
    expect(unsealMail('a@example.org', content)?.text).toContain(MAIL.code);
    expect(unsealMail('b@example.org', content)).toBeNull();
    expect(unseal(sealed_key, 'authenticator 1')).toBe('APPKEY');
  });

  test('needs it after a restore, or the word that it is lost, which lifts no second step', async () => {
    const { target, printed } = await moved(first);
    expect(printed).toContain('authenticator apps: 1, waiting mails: 1');
    expect(await failureOf(start(target))).toMatch('forget-secret');

    expect(await forgetSecret(target)).toContain('recovery code');
    await start(target);
    expect(await runSql(target, 'select user_id from authenticators')).toHaveLength(1);
  });
});
