import { resealAuthenticators } from '../../accounts';
import {
  compareSecret,
  lock,
  recordSecretInUse,
  resealMail,
  secretFile,
  StartupError,
} from '../../platform';
import type { Database, Queries, Settings } from '../../platform';

/** What a lost secret would cost, in words. Null where nothing is sealed. */
export async function describeSealed(db: Queries): Promise<string | null> {
  const count = async (table: 'authenticators' | 'mail_queue'): Promise<number> => {
    const rows = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
    return (await rows.executeTakeFirstOrThrow()).count;
  };
  const [apps, mails] = [await count('authenticators'), await count('mail_queue')];
  return apps + mails > 0 ? `authenticator apps: ${apps}, waiting mails: ${mails}` : null;
}

function otherSecret({ secrets, dataDir }: Settings): StartupError {
  const own = secrets.length > 0 ? 'AMC_SECRET' : secretFile(dataDir);
  return new StartupError(
    `The database was last used with another secret than the one in ${own}, so this server could not read its mail or check authenticator apps. Set AMC_SECRET to that secret, the same on every server: where it was never set, it is the file "secret" in the first server's AMC_DATA_DIR. If it is lost, stop every server and run the command forget-secret.`,
  );
}

/** Refuses a secret that is not the database's, and moves what is sealed to a new one. */
export function adoptSecret(database: Database, settings: Settings): Promise<void> {
  return database.write(async (trx) => {
    await lock(trx, 'migrations');
    const standing = await compareSecret(trx);
    if (standing === 'other') throw otherSecret(settings);
    if (standing === 'same' && settings.secrets.length <= 1) return;
    await resealMail(trx);
    await resealAuthenticators(trx);
    await recordSecretInUse(trx);
  });
}
