import { hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { MIN_SECRET_LENGTH } from '../settings/settings';
import type { Settings } from '../settings/settings';
import { StartupError } from '../settings/StartupError';

const KEYS = 'amc-portal keys';

export interface Key {
  /** Tells secrets apart without giving them away. */
  id: string;
  bytes: Uint8Array;
}

export type SecretSettings = Pick<Settings, 'dataDir' | 'secrets'>;

export function secretFile(dataDir: string): string {
  return join(dataDir, 'secret');
}

/** Linked into place, so that processes that start together all read one whole secret. */
function createSecretFile(dataDir: string): void {
  const draft = join(dataDir, `.secret-${randomUUID()}`);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    linkSync(draft, secretFile(dataDir));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function readSecretFile(dataDir: string): string {
  const file = secretFile(dataDir);
  try {
    if (!existsSync(file)) createSecretFile(dataDir);
    const secret = readFileSync(file, 'utf8').trim();
    if (secret.length < MIN_SECRET_LENGTH) throw new Error('it is too short');
    return secret;
  } catch (error) {
    throw new StartupError(
      `The secret in ${file} cannot be used: ${(error as Error).message}. Mend that, or set AMC_SECRET.`,
    );
  }
}

function deriveKey(secret: string): Key {
  const derive = (use: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', secret, 'amc-portal', use, length));
  return { id: derive('id', 8).toString('hex'), bytes: derive('seal', 32) };
}

/** For this thread, and every worker that it starts afterwards. */
export function loadSecret({ dataDir, secrets }: SecretSettings): void {
  const keys = (secrets.length > 0 ? secrets : [readSecretFile(dataDir)]).map(deriveKey);
  setEnvironmentData(KEYS, keys);
}

/** The first one seals. The others are former ones, which only unseal. */
export function loadedKeys(): [Key, ...Key[]] {
  const keys = getEnvironmentData(KEYS) as [Key, ...Key[]] | undefined;
  if (!keys) throw new Error('Call loadSecret first.');
  return keys;
}
