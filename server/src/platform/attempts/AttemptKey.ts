import { createHmac } from 'node:crypto';
import { ApiError } from '../errors/ApiError';
import { decrypt, encrypt } from '../secrets/cipher';

const KEY_PATTERN = /^[!-~]{20,200}$/;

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
    return encrypt(this.#derive('reply'), JSON.stringify(reply)).toString('base64');
  }

  open(sealed: string): unknown {
    return JSON.parse(decrypt(this.#derive('reply'), Buffer.from(sealed, 'base64')));
  }

  #derive(purpose: string): Buffer {
    return createHmac('sha256', this.#secret).update(purpose).digest();
  }
}
