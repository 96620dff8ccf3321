import { serverEntry } from '../system';
import { buildIfChanged, serverWorkspace } from './build/buildPackages';
import { hasSucceeded, spawnNode } from './processes/children';

/** Builds first: a restore is often the first thing that a new clone runs. */
export async function restore(args: string[]): Promise<boolean> {
  return (
    (await buildIfChanged(serverWorkspace())) &&
    hasSucceeded(spawnNode([serverEntry, 'restore', ...args]))
  );
}
