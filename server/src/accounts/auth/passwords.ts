import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../../platform';

// Argon2id at OWASP's recommended cost: 19 MiB, two passes.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoyHash: Promise<string> | undefined;

// Keyboards and systems spell an accented letter in different ways.
function normalise(password: string): string {
  return password.normalize('NFKC');
}

export function randomPassword(): string {
  return randomBytes(10).toString('hex');
}

export function hashPassword(password: string): Promise<string> {
  return hash(normalise(password), COST);
}

/** Takes as long without an account as with one, so that timing does not tell which exist. */
export async function isPasswordRight(
  storedHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hashPassword(newToken());
  const isMatch = await verify(storedHash ?? (await decoyHash), normalise(password));
  return isMatch && Boolean(storedHash);
}
