import { outboxDir } from '../../platform';
import type { Paths, Settings } from '../../platform';
import { ACCOUNTS } from '../demo/accounts';
import { prepareDemo } from '../demo/prepareDemo';
import { checkStart, serve } from './serve';

function demoWelcome(settings: Settings, password: string): string {
  return [
    '',
    `This is a demo: all its figures are invented. To start afresh, delete ${settings.dataDir}`,
    `Mail is saved in ${outboxDir(settings)}`,
    `AMC Portal is running at ${settings.publicUrl}`,
    'Sign in as one of these. The password holds until you change it:',
    ...ACCOUNTS.map(({ role, email }) => `  ${role.padEnd(21)}${email.padEnd(26)}${password}`),
  ].join('\n');
}

export async function serveDemo(settings: Settings, paths: Paths): Promise<void> {
  await checkStart(settings);
  const password = await prepareDemo(settings, paths);
  await serve(settings, paths, () => demoWelcome(settings, password));
}
