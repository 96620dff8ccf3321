import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { MIB } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../errors/ApiError';
import { RETRY_AFTER_SECONDS } from '../workers/limits';

const QUEUE_BYTES = { all: 500 * MIB, perOwner: 150 * MIB };
/** Each file counts as at least this, which also bounds how many are open. */
const LEAST_BYTES = MIB;

/** The room of one request's file. */
export interface QueuePlace {
  /** Refuses with 429 where the queue has no room for a file of this size. */
  reserve(bytes: number): void;
  open(): Promise<FileHandle>;
  release(): Promise<void>;
}

/**
 * Holds the files of requests on disk until they are answered. A file loses its name as soon as
 * it is open, so the system frees it even if the process is killed.
 */
export class FileQueue {
  readonly #folder: string;
  readonly #places = new Set<{ owner: string; bytes: number }>();

  constructor(dataDir: string) {
    this.#folder = join(dataDir, 'incoming');
  }

  /** Safe beside another server on the same folder, which needs no file's name. */
  async removeLeftovers(): Promise<void> {
    const names = await readdir(this.#folder).catch(() => []);
    for (const name of names) await rm(join(this.#folder, name), { force: true });
  }

  placeFor(owner: string): QueuePlace {
    const place = { owner, bytes: 0 };
    let file: FileHandle | undefined;
    return {
      reserve: (bytes) => this.#reserve(place, Math.max(bytes, LEAST_BYTES)),
      open: async () => {
        await mkdir(this.#folder, { recursive: true, mode: 0o700 });
        const path = join(this.#folder, randomUUID());
        file = await open(path, 'wx+', 0o600);
        await rm(path, { force: true });
        return file;
      },
      release: async () => {
        this.#places.delete(place);
        await file?.close();
      },
    };
  }

  #reserve(place: { owner: string; bytes: number }, bytes: number): void {
    if (bytes <= place.bytes) return;
    let [all, own] = [bytes, bytes];
    for (const other of this.#places) {
      if (other === place) continue;
      all += other.bytes;
      if (other.owner === place.owner) own += other.bytes;
    }
    if (own > QUEUE_BYTES.perOwner || all > QUEUE_BYTES.all) {
      const code = own > QUEUE_BYTES.perOwner ? 'own_files_waiting' : 'server_busy';
      throw new ApiError(429, code, {}, { retryAfterSeconds: RETRY_AFTER_SECONDS });
    }
    place.bytes = bytes;
    this.#places.add(place);
  }
}
