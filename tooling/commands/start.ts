import { serverEntry } from '../system';
import { buildAll, buildIfChanged, serverWorkspace } from './build/buildPackages';
import { hasSucceeded, spawnNode } from './processes/children';

/** Builds the server and has it check the settings and the port, ahead of the slow web builds. */
export async function prepareServer(...command: string[]): Promise<boolean> {
  return (
    (await buildIfChanged(serverWorkspace())) &&
    hasSucceeded(spawnNode([serverEntry, 'check', ...command]))
  );
}

export async function start(...command: string[]): Promise<boolean> {
  return (
    (await prepareServer(...command)) &&
    (await buildAll()) &&
    hasSucceeded(spawnNode([serverEntry, ...command]))
  );
}
