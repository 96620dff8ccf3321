import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

export const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const OPTIONS = { authTagLength: TAG_BYTES };

/** Gives the nonce, the tag and the body, joined. It opens only with the same `context`. */
export function encrypt(key: Uint8Array, text: string, context = ''): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce, OPTIONS).setAAD(Buffer.from(context));
  const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]);
}

export function partsOf(bytes: Buffer): [nonce: Buffer, tag: Buffer, body: Buffer] {
  const start = NONCE_BYTES + TAG_BYTES;
  return [
    bytes.subarray(0, NONCE_BYTES),
    bytes.subarray(NONCE_BYTES, start),
    bytes.subarray(start),
  ];
}

/** Throws for another key or context, and for bytes that have been changed. */
export function decrypt(key: Uint8Array, bytes: Buffer, context = ''): string {
  const [nonce, tag, body] = partsOf(bytes);
  const decipher = createDecipheriv(CIPHER, key, nonce, OPTIONS);
  decipher.setAAD(Buffer.from(context)).setAuthTag(tag);
  return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
}
