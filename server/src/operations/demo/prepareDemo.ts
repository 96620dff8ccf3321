import { existsSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomPassword } from '../../accounts';
import { readSettings, StartupError } from '../../platform';
import type { Paths, Settings } from '../../platform';
import { buildApp } from '../app/buildApp';
import { connect } from '../app/connect';
import { prepareDatabase } from '../app/prepareDatabase';
import { ADMINISTRATOR_EMAIL } from './accounts';
import { fillDemo } from './fillDemo';

const PASSWORD_FILE = 'demo-password.txt';

/** Whatever the environment says, the demo reaches no real database, mail server or account. */
export function readDemoSettings(environment: NodeJS.ProcessEnv): Settings {
  const settings = readSettings({
    ...environment,
    DATABASE_URL: '',
    SMTP_URL: '',
    AMC_ADMIN_EMAIL: ADMINISTRATOR_EMAIL,
    AMC_ADMIN_PASSWORD: '',
  });
  return { ...settings, dataDir: join(settings.dataDir, 'demo'), isDemo: true };
}

/** The folder gets its name last, so an interrupted fill is never taken for a demo. */
async function createDemo(demo: Settings, paths: Paths): Promise<void> {
  const dataDir = `${demo.dataDir}-unfinished`;
  const password = randomPassword();
  const settings = { ...demo, dataDir, adminPassword: password, logLevel: 'error' };
  await rm(dataDir, { recursive: true, force: true });
  const database = await connect(settings);
  await prepareDatabase(database, settings);
  const app = await buildApp(settings, paths, database);
  await fillDemo(app, database, password).finally(() => app.close());
  await writeFile(join(dataDir, PASSWORD_FILE), password, { mode: 0o600 });
  await rename(dataDir, demo.dataDir);
}

/** Fills the demo's folder at the first start. Gives the password of its accounts. */
export async function prepareDemo(settings: Settings, paths: Paths): Promise<string> {
  const passwordFile = join(settings.dataDir, PASSWORD_FILE);
  if (!existsSync(settings.dataDir)) {
    console.log('Importing the invented data of the demo. This happens only once.');
    await createDemo(settings, paths);
  } else if (!existsSync(passwordFile)) {
    throw new StartupError(
      `${settings.dataDir} is not a demo. Move it, or set AMC_DATA_DIR to another folder.`,
    );
  }
  return (await readFile(passwordFile, 'utf8')).trim();
}
