import { join } from 'node:path';
import { checkPort } from './cli/checkPort';
import { connect } from './cli/connect';
import { resetPassword } from './cli/resetPassword';
import { serve } from './cli/serve';
import { readDemoSettings } from './demo/prepareDemo';
import { serveDemo } from './demo/serveDemo';
import { readSettings } from './settings/settings';
import { StartupError } from './settings/StartupError';

async function run([command = 'serve', argument]: string[]): Promise<void> {
  const isDemo = command === 'demo' || (command === 'check' && argument === 'demo');
  const settings = isDemo ? readDemoSettings(process.env) : readSettings(process.env);
  const buildDir = import.meta.dirname;
  const paths = { buildDir, webRoot: join(buildDir, '../..') };
  switch (command) {
    case 'serve':
      return serve(settings, paths);
    case 'demo':
      return serveDemo(settings, paths);
    case 'check':
      await checkPort(settings);
      // The demo's folder must not exist before it is filled.
      return isDemo ? undefined : (await connect(settings)).close();
    case 'reset-password': {
      const database = await connect(settings);
      console.log(await resetPassword(database, argument ?? settings.adminEmail));
      return database.close();
    }
    default:
      throw new StartupError(
        `Unknown command "${command}". Use serve, demo, check or reset-password.`,
      );
  }
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
