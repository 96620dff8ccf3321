import { CIPHER, decrypt, encrypt, partsOf } from './cipher';
import { loadedKeys } from './keys';

/** `context` says what the text is and whose, so that it cannot be moved to another row. */
export function seal(text: string, context: string): string {
  const [key] = loadedKeys();
  const parts = partsOf(encrypt(key.bytes, text, context));
  return [CIPHER, key.id, ...parts.map((part) => part.toString('base64url'))].join('.');
}

/** Null if it was sealed with another secret or context, or has been changed. */
export function unseal(sealed: string, context: string): string | null {
  const [cipher, keyId, ...parts] = sealed.split('.');
  const key = loadedKeys().find(({ id }) => id === keyId);
  if (cipher !== CIPHER || !key) return null;
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part, 'base64url')));
  try {
    return decrypt(key.bytes, bytes, context);
  } catch {
    return null;
  }
}
