import path from 'node:path';
import { repoRoot } from '../system';
import { buildAll } from './build/buildPackages';
import { hasSucceeded, spawnShell } from './processes/children';
import { runTask } from './processes/runTask';

export async function cypress(): Promise<boolean> {
  if (!(await hasSucceeded(spawnShell('cypress verify', { stdio: 'ignore' })))) {
    console.error(
      "Cypress's binary is missing or cannot start. Run `npx cypress install`, then `npx cypress verify`.",
    );
    return false;
  }
  const cwd = path.join(repoRoot, 'e2e');
  return (
    (await buildAll()) &&
    runTask({ name: 'Cypress', command: 'tsx runCypress.ts', cwd, isLive: true })
  );
}
