import { join } from 'node:path';
import { checkPort } from './cli/checkPort';
import { connect } from './cli/connect';
import { resetPassword } from './cli/resetPassword';
import { serve } from './cli/serve';
import { readSettings } from './settings/settings';
import { StartupError } from './settings/StartupError';

async function run([command = 'serve', argument]: string[]): Promise<void> {
  const settings = readSettings(process.env);
  const buildDir = import.meta.dirname;
  switch (command) {
    case 'serve':
      return serve(settings, { buildDir, webRoot: join(buildDir, '../..') });
    case 'check':
      await checkPort(settings);
      return (await connect(settings)).close();
    case 'reset-password': {
      const database = await connect(settings);
      console.log(await resetPassword(database, argument ?? settings.adminEmail));
      return database.close();
    }
    default:
      throw new StartupError(`Unknown command "${command}". Use serve, check or reset-password.`);
  }
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
