import type { Queries, Transaction } from '../database/database';
import { loadedKeys } from './keys';

/** How the loaded secret stands to the one that the database was last used with. */
export async function compareSecret(db: Queries): Promise<'first' | 'same' | 'newer' | 'other'> {
  const used = await db.selectFrom('secret_in_use').select('key_id').executeTakeFirst();
  if (!used) return 'first';
  const position = loadedKeys().findIndex(({ id }) => id === used.key_id);
  if (position < 0) return 'other';
  return position === 0 ? 'same' : 'newer';
}

/** The next start then takes its own secret for the database's. */
export async function forgetSecretInUse(trx: Transaction): Promise<void> {
  await trx.deleteFrom('secret_in_use').execute();
}

export async function recordSecretInUse(trx: Transaction): Promise<void> {
  await forgetSecretInUse(trx);
  await trx.insertInto('secret_in_use').values({ key_id: loadedKeys()[0].id }).execute();
}
