import { createHash } from 'node:crypto';
import type { Transaction } from '../database/database';
import { QueuedFile } from '../http/QueuedFile';

/** An uploaded file in a form that can cross to a worker. */
export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

/** Reads nothing yet: given to a task, the file goes from the disk straight to the worker. */
export function toUploadedFile(file: File): Promise<UploadedFile> {
  if (!(file instanceof QueuedFile)) throw new Error('The file is not of a form');
  return Promise.resolve(file.content);
}

export function sha256Of({ bytes }: UploadedFile): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export async function storeFile(trx: Transaction, file: UploadedFile): Promise<number> {
  const { buffer, byteOffset, byteLength } = file.bytes;
  const stored = await trx
    .insertInto('files')
    .values({
      name: file.name,
      size: byteLength,
      sha256: sha256Of(file),
      content: Buffer.from(buffer, byteOffset, byteLength),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return stored.id;
}
