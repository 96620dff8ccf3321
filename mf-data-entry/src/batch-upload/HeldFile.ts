import { api, ApiFailure } from '@amc-portal/shared-sdk';

/** A file that the server holds for one country, so that its bytes cross a slow link once. */
export class HeldFile {
  readonly #file: File;
  readonly #country: string;
  /** The share that is sent, from 0 to 1, while the file is on its way. */
  readonly #onProgress: (share: number | undefined) => void;
  #id: Promise<string> | undefined;
  #sending: AbortController | undefined;

  /** A supplier sent it, so the browser has none of its bytes. */
  readonly isWaiting: boolean;

  constructor(
    file: File,
    country: string,
    onProgress: (share: number | undefined) => void,
    waitingId?: string,
  ) {
    this.isWaiting = waitingId !== undefined;
    if (waitingId) this.#id = Promise.resolve(waitingId);
    this.#file = file;
    this.#country = country;
    this.#onProgress = onProgress;
  }

  /** Makes a call with the file's id. The file is sent first, if the server does not hold it. */
  async refer<Result>(call: (id: string) => Promise<Result>): Promise<Result> {
    const id = (this.#id ??= this.#send());
    try {
      return await call(await id);
    } catch (error) {
      if (!(error instanceof ApiFailure) || error.code !== 'held_file_gone') throw error;
      // Calls that learn of the expiry together share one new sending.
      if (this.#id === id) this.#id = undefined;
      return call(await (this.#id ??= this.#send()));
    }
  }

  /** Stops a sending that is under way. The next call starts another. */
  cancel(): void {
    if (!this.#sending) return;
    this.#sending.abort();
    this.#id = undefined;
    this.#endSending();
  }

  async #send(): Promise<string> {
    this.#sending = new AbortController();
    const { signal } = this.#sending;
    this.#onProgress(0);
    try {
      const form = { aggregated_file: this.#file, country: this.#country };
      const onProgress = this.#onProgress;
      return (await api('POST aggregate-data/hold-file/', { form, signal, onProgress })).data.id;
    } catch (error) {
      if (!signal.aborted) this.#id = undefined;
      throw error;
    } finally {
      if (!signal.aborted) this.#endSending();
    }
  }

  #endSending(): void {
    this.#sending = undefined;
    this.#onProgress(undefined);
  }
}
