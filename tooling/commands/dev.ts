import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, repoRoot, serverEntry } from '../system';
import { buildIfChanged, serverWorkspace } from './build/buildPackages';
import { inputFingerprint } from './build/fingerprints';
import { hasSucceeded, spawnNode, stopChildren, stopSignal } from './processes/children';
import { prepareServer } from './start';

// Polling costs a few milliseconds, and survives editors that save by renaming.
const POLL_MS = 700;

/** The dev server on PORT, in front of an API that restarts when its source changes. */
export async function dev(): Promise<boolean> {
  if (!(await prepareServer())) return false;
  const apiPort = String(await freePort());
  const api = keepApiCurrent({
    HOST: '127.0.0.1',
    PORT: apiPort,
    AMC_PUBLIC_URL: process.env.AMC_PUBLIC_URL || `http://127.0.0.1:${process.env.PORT || 3000}`,
  });
  await hasSucceeded(
    spawnNode(['--import', 'tsx', path.join(repoRoot, 'tooling/dev/devPortal.ts')], {
      AMC_API_URL: `http://127.0.0.1:${apiPort}`,
    }),
  );
  const wasAskedToStop = stopSignal.aborted;
  stopChildren();
  await api;
  return wasAskedToStop;
}

async function keepApiCurrent(settings: NodeJS.ProcessEnv): Promise<void> {
  const server = serverWorkspace();
  while (!stopSignal.aborted) {
    const source = inputFingerprint(server);
    const api = (await buildIfChanged(server)) ? spawnNode([serverEntry], settings) : undefined;
    const ended = api && hasSucceeded(api);
    while (!stopSignal.aborted && inputFingerprint(server) === source) await sleep(POLL_MS);
    if (!stopSignal.aborted) api?.kill('SIGTERM');
    await ended;
  }
}
