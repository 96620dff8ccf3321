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

  async digest(request: unknown): Promise<string> {
    const files: File[] = [];
    const text = JSON.stringify(request, (_field, value: unknown) => {
      if (!(value instanceof File)) return value;
      files.push(value);
      return [value.name, value.size];
    });
    const digest = createHmac('sha256', this.#derive('request')).update(text);
    for (const file of files) {
      for await (const chunk of file.stream()) digest.update(chunk as Uint8Array);
    }
    return digest.digest('hex');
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
