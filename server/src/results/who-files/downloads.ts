import type { WhoDownload } from '@amc-portal/shared-sdk/contract';
import { change } from '../../platform';
import type { Actor, Database, Download, Queries } from '../../platform';
import type { HeldYear, WhoFile } from './whoFile';

const KIND = 'who_file';
const SHOWN = 20;

/** No file leaves without an entry for each of its years. */
export async function logDownload(
  database: Database,
  actor: Actor,
  country: string,
  { fileName, contentType, bytes, years }: WhoFile,
): Promise<Download> {
  await change(database, actor, (done) => {
    for (const after of years)
      done.log({ kind: KIND, action: 'download', subject: fileName, country, after });
    return Promise.resolve();
  });
  return { fileName, contentType, content: Buffer.from(bytes) };
}

export async function readDownloads(
  db: Queries,
  { country, year }: { country: string; year: number },
  checksum: string | undefined,
): Promise<WhoDownload[]> {
  const entries = await db
    .selectFrom('activity')
    .select(['id', 'created_at', 'user_email as user', 'subject as file_name', 'after_json'])
    .where('country', '=', country)
    .where('kind', '=', KIND)
    .where('after_json', 'like', `%"year":${year},%`)
    .orderBy('id', 'desc')
    .limit(SHOWN)
    .execute();
  return entries.map(({ after_json, ...entry }) => {
    const held = JSON.parse(after_json ?? '') as HeldYear;
    return { ...entry, ...held, is_current: held.checksum === checksum };
  });
}
