import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { loadedKeys } from './keys';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG = { authTagLength: 16 };

/** `context` says what the text is and whose, so that it cannot be moved to another row. */
export function seal(text: string, context: string): string {
  const [key] = loadedKeys();
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key.bytes, nonce, TAG).setAAD(Buffer.from(context));
  const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  const parts = [nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'));
  return [CIPHER, key.id, ...parts].join('.');
}

/** Null if it was sealed with another secret or context, or has been changed. */
export function unseal(sealed: string, context: string): string | null {
  const [cipher, keyId, ...parts] = sealed.split('.');
  const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
  const key = loadedKeys().find(({ id }) => id === keyId);
  if (cipher !== CIPHER || !key || !nonce || !tag || !body) return null;
  try {
    const decipher = createDecipheriv(CIPHER, key.bytes, nonce, TAG);
    decipher.setAAD(Buffer.from(context)).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
  } catch {
    return null;
  }
}
