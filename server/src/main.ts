import { join } from 'node:path';
import { checkPort } from './cli/checkPort';
import { connect } from './cli/connect';
import { serve } from './cli/serve';
import { readSettings } from './settings/settings';
import { StartupError } from './settings/StartupError';

async function run(command = 'serve'): Promise<void> {
  const settings = readSettings(process.env);
  const buildDir = import.meta.dirname;
  switch (command) {
    case 'serve':
      return serve(settings, { buildDir, webRoot: join(buildDir, '../..') });
    case 'check':
      await checkPort(settings);
      return (await connect(settings)).close();
    default:
      throw new StartupError(`Unknown command "${command}". Use serve or check.`);
  }
}

run(process.argv[2]).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
