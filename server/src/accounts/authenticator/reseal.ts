import type { Transaction } from '../../platform';
import { sealKey, unsealKey } from '../auth/app/appCodes';

/** Seals each app's key with the newest secret. One whose secret is lost stays as it is. */
export async function resealAuthenticators(trx: Transaction): Promise<void> {
  for (const stored of await trx.selectFrom('authenticators').selectAll().execute()) {
    const key = unsealKey(stored);
    if (key === null) continue;
    await trx
      .updateTable('authenticators')
      .set({ sealed_key: sealKey(stored.user_id, key) })
      .where('user_id', '=', stored.user_id)
      .execute();
  }
}
