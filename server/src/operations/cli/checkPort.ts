import { once } from 'node:events';
import { createServer } from 'node:net';
import { StartupError } from '../../platform';
import type { Settings } from '../../platform';

export function listenFailure(error: unknown, { host, port }: Settings): StartupError {
  const { code } = error as { code?: string };
  if (code === 'EADDRINUSE') {
    return new StartupError(`Port ${port} is in use. Stop what uses it, or set PORT to another.`);
  }
  if (code === 'EACCES') {
    return new StartupError(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
  }
  return new StartupError(
    `HOST must be an address of this computer, and ${host} is not (${code}).`,
  );
}

export async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer().listen(settings.port, settings.host);
  await once(probe, 'listening').catch((error: unknown) => {
    throw listenFailure(error, settings);
  });
  await once(probe.close(), 'close');
}
