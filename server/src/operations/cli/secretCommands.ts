import { forgetSecretInUse, migrate } from '../../platform';
import type { DatabaseSettings } from '../../platform';
import { describeSealed } from '../app/adoptSecret';
import { assertPortalExists, connect } from '../app/connect';

export async function forgetSecret(settings: DatabaseSettings): Promise<string> {
  await assertPortalExists(settings);
  const database = await connect(settings);
  try {
    await migrate(database);
    await database.write(forgetSecretInUse);
    const sealed = await describeSealed(database.read);
    const loss = `What the old one sealed (${sealed}) cannot be read without it. Those users sign in with a recovery code, or an administrator resets their app.`;
    return ['The next server to start sets the secret.', ...(sealed ? [loss] : [])].join('\n');
  } finally {
    await database.close();
  }
}

/** A restored database that holds nothing sealed starts with any secret. Gives lines to print. */
export async function settleRestoredSecret(settings: DatabaseSettings): Promise<string[]> {
  const database = await connect(settings);
  try {
    const sealed = await describeSealed(database.read);
    const isBound = await database.read.selectFrom('secret_in_use').selectAll().executeTakeFirst();
    if (sealed && isBound) {
      return [
        `Part of it is sealed (${sealed}). Start the portal with the secret that it had: its AMC_SECRET, or a copy of the file "secret" from its AMC_DATA_DIR.`,
      ];
    }
    await database.write(forgetSecretInUse);
    return [];
  } finally {
    await database.close();
  }
}
