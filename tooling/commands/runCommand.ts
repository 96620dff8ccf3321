import { bench } from './bench';
import { buildAll } from './build/buildPackages';
import { cypress } from './cypress';
import { dev } from './dev';
import { preparePackage } from './preparePackage';
import { stopChildrenOnSignal } from './processes/children';
import { restore } from './restore';
import { start } from './start';
import { testAll, type Install } from './test/testAll';
import { testInstall } from './test/testInstall';
import { typecheck } from './typecheck';

/** Each command resolves to whether it succeeded. */
const COMMANDS: Record<string, (install: Install) => Promise<boolean>> = {
  bench: () => bench(process.argv.slice(3)),
  build: buildAll,
  cypress,
  demo: () => start('demo'),
  dev,
  prepare: preparePackage,
  restore: () => restore(process.argv.slice(3)),
  start: () => start(),
  test: testAll,
  'test-install': () => testInstall(process.argv.slice(3)),
  typecheck,
};

export async function runCommand(name: string, install: Install): Promise<void> {
  const command = COMMANDS[name];
  if (!command) throw new Error(`There is no command "${name}".`);
  stopChildrenOnSignal();
  process.exitCode = (await command(install)) ? 0 : 1;
}
