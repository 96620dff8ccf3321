import type { Reply } from '@amc-portal/shared-sdk/contract';
import { ApiError, HOUR_MS, newToken, now, timeIn, toUploadedFile } from '../../platform';
import type { Actor, Database, Queries, UploadedFile } from '../../platform';
import { checkCountry } from '../../reference';
import { fetchWaitingFile, WAITING_PREFIX } from './waitingFiles';

const LIFE_MS = 4 * HOUR_MS;
const FILES_PER_USER = 5;

/** The file of a request: its own, or one that was sent before. */
export interface SentFile extends UploadedFile {
  handle?: string;
  /** Present where the bytes also lie on disk or in the database, and so need not be held. */
  readAgain?: (db: Queries) => Promise<Uint8Array>;
}

interface FileRequest {
  actor: Actor;
  country: string;
  file: SentFile;
}

/** As it crosses to a worker, which fetches a held file itself. */
export type Unfetched<Request> = Omit<Request, 'file'> & {
  file: UploadedFile | { handle: string };
};

export async function fileOfForm({
  aggregated_file,
  held_file,
}: {
  aggregated_file?: File;
  held_file?: string;
}): Promise<Unfetched<FileRequest>['file']> {
  if (aggregated_file && !held_file) return toUploadedFile(aggregated_file);
  if (held_file && !aggregated_file) return { handle: held_file };
  throw new ApiError(422, 'file_or_held_file', {}, { field: 'aggregated_file' });
}

async function fetchHeldFile(
  db: Queries,
  key: { handle: string; country: string; user_id: number },
  time: string,
): Promise<UploadedFile> {
  const held = await db
    .selectFrom('held_files')
    .select(['name', 'content as bytes'])
    .where((is) => is.and(key))
    .where('expires_at', '>', time)
    .executeTakeFirst();
  if (!held) throw new ApiError(404, 'held_file_gone');
  return held;
}

/** Lets a task take either kind of file. A held one belongs to its user and country, and a supplier's to its source. */
export function withHeldFiles<Request extends FileRequest, Result>(
  task: (database: Database, request: Request) => Promise<Result>,
): (database: Database, request: Unfetched<Request>) => Promise<Result> {
  return async (database, request) => {
    const { actor, country, file } = request as Unfetched<FileRequest>;
    if ('bytes' in file) return task(database, request as Request);
    const { handle } = file;
    if (handle.startsWith(WAITING_PREFIX)) {
      const { source, months, ...waiting } = await fetchWaitingFile(database.read, country, handle);
      const fetched: SentFile = { ...waiting, handle };
      return task(database, { months, ...request, source, file: fetched } as unknown as Request);
    }
    const key = { handle, country, user_id: actor.id };
    const start = now();
    const fetched: SentFile = {
      ...(await fetchHeldFile(database.read, key, start)),
      handle,
      readAgain: async (db) => (await fetchHeldFile(db, key, start)).bytes,
    };
    return task(database, { ...request, file: fetched } as Request);
  };
}

export async function holdFile(
  database: Database,
  { actor, country, file }: FileRequest,
): Promise<Reply<'POST aggregate-data/hold-file/'>['data']> {
  await checkCountry(database.read, actor, country);
  const { name, bytes } = file;
  const held = {
    handle: newToken(),
    user_id: actor.id,
    country,
    name,
    expires_at: timeIn(LIFE_MS),
  };
  await database.write(async (trx) => {
    await trx
      .insertInto('held_files')
      .values({ ...held, content: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) })
      .execute();
    const newest = trx
      .selectFrom('held_files')
      .select('id')
      .where('user_id', '=', actor.id)
      .orderBy('id', 'desc')
      .limit(FILES_PER_USER);
    await trx
      .deleteFrom('held_files')
      .where('user_id', '=', actor.id)
      .where('id', 'not in', newest)
      .execute();
  });
  return { id: held.handle, name, size: bytes.byteLength, expires_at: held.expires_at };
}

export async function dropExpiredFiles(database: Database): Promise<void> {
  const expired = await database.read
    .selectFrom('held_files')
    .select('id')
    .where('expires_at', '<=', now())
    .limit(1)
    .executeTakeFirst();
  if (expired)
    await database.write((trx) =>
      trx.deleteFrom('held_files').where('expires_at', '<=', now()).execute(),
    );
}
