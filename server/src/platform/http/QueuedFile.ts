import type { FileHandle } from 'node:fs/promises';
import { lazyBytes } from '../workers/diskFile';
import type { NamedBytes } from '../workers/diskFile';

/**
 * A form's file, which lies in the queue on disk until its request is answered. It is a `File`
 * for the contract's schemas. Read it with `toUploadedFile`.
 */
export class QueuedFile extends File {
  readonly content: NamedBytes;

  constructor(
    name: string,
    type: string,
    size: number,
    handle: FileHandle,
    readonly sha256: string,
  ) {
    super([], name, { type });
    Object.defineProperty(this, 'size', { value: size });
    this.content = lazyBytes({ name, size, descriptor: handle.fd });
  }

  /** What tells one sending of a request from another. */
  toJSON(): unknown {
    return [this.name, this.size, this.sha256];
  }
}
