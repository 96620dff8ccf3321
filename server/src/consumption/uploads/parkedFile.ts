import { freeMemory, sha256Of } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import type { SentFile } from './heldFiles';

/** A file that has been read, and whose bytes are needed again only to store it. */
export interface ParkedFile {
  name: string;
  size: number;
  sha256: string;
  read(db: Queries): Promise<Uint8Array>;
}

/** Takes the bytes out of `file`, where they can be read again. */
export function parkFile(file: SentFile): ParkedFile {
  const { name, readAgain } = file;
  const parked = {
    name,
    size: file.bytes.byteLength,
    sha256: sha256Of(file),
    read: readAgain ?? ((): Promise<Uint8Array> => Promise.resolve(file.bytes)),
  };
  if (readAgain) file.bytes = new Uint8Array();
  return parked;
}

/**
 * Gives `work` the id of the file, and writes its content last. A database driver copies the content
 * two or three times, for which there is room only once the file's rows have been let go.
 */
export async function storeFileAfter<Result>(
  trx: Transaction,
  file: ParkedFile,
  work: (fileId: number) => Promise<Result>,
): Promise<Result> {
  const { name, size, sha256 } = file;
  const { id } = await trx
    .insertInto('files')
    .values({ name, size, sha256, content: Buffer.alloc(0) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const result = await work(id);
  freeMemory();
  const { buffer, byteOffset, byteLength } = await file.read(trx);
  await trx
    .updateTable('files')
    .set({ content: Buffer.from(buffer, byteOffset, byteLength) })
    .where('id', '=', id)
    .execute();
  return result;
}
