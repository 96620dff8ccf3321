import { hasSucceeded, spawnNode } from '../processes/children';

export function testInstall(args: string[]): Promise<boolean> {
  const playwright = require.resolve('@playwright/test/cli');
  return hasSucceeded(spawnNode([playwright, 'test', '-c', 'e2e/install', ...args]));
}
