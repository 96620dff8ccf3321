import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { ApiError } from '../errors/ApiError';

const KEY_PATTERN = /^[!-~]{20,200}$/;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * A caller's `Idempotency-Key`. A request can hold a password and a reply a token, so all that is
 * stored of them is keyed by it, and it is never stored itself.
 */
export class AttemptKey {
  readonly #secret: string;

  constructor(caller: string, header: string) {
    if (!KEY_PATTERN.test(header)) throw new ApiError(400, 'idempotency_key_invalid');
    this.#secret = `${caller} ${header}`;
  }

  get id(): string {
    return this.#derive('id').toString('hex');
  }

  digest(request: unknown): string {
    const text = JSON.stringify(request);
    return createHmac('sha256', this.#derive('request')).update(text).digest('hex');
  }

  seal(reply: unknown): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#derive('reply'), nonce);
    const body = Buffer.concat([cipher.update(JSON.stringify(reply)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
  }

  open(sealed: string): unknown {
    const bytes = Buffer.from(sealed, 'base64');
    const start = NONCE_BYTES + TAG_BYTES;
    const cipher = createDecipheriv(CIPHER, this.#derive('reply'), bytes.subarray(0, NONCE_BYTES));
    cipher.setAuthTag(bytes.subarray(NONCE_BYTES, start));
    const text = Buffer.concat([cipher.update(bytes.subarray(start)), cipher.final()]);
    return JSON.parse(text.toString());
  }

  #derive(purpose: string): Buffer {
    return createHmac('sha256', this.#secret).update(purpose).digest();
  }
}
