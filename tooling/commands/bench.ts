import path from 'node:path';
import { repoRoot } from '../system';
import { buildAll } from './build/buildPackages';
import { hasSucceeded, spawnNode } from './processes/children';

export async function bench(args: string[]): Promise<boolean> {
  const runner = path.join(repoRoot, 'e2e/bench/run.ts');
  return (await buildAll()) && hasSucceeded(spawnNode(['--import', 'tsx', runner, ...args]));
}
