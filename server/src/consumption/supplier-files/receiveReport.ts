import { FIRST_YEAR } from '@amc-portal/amc-core';
import { ApiError, change, newToken, now } from '../../platform';
import type { Actor, Database, UploadedFile } from '../../platform';
import { lockCountry } from '../../reference';
import { WAITING_PREFIX } from '../uploads/waitingFiles';
import { checkFile } from './checkFile';
import { readSource } from './links';

const MOST_WAITING = 12;

interface Report {
  /** Null for the holder of a link. */
  actor: Actor | null;
  sourceId: number | null;
  months: string;
  /** Absent in a nil report. */
  file?: UploadedFile;
}

/** Puts a file or a nil report before the data managers. It changes no figure. */
export async function receiveReport(
  database: Database,
  { actor, sourceId, file, ...stated }: Report,
): Promise<void> {
  const [first, last] = [stated.months.slice(0, 7), stated.months.slice(-7)];
  if (Number(first.slice(0, 4)) < FIRST_YEAR || last > now().slice(0, 7))
    throw new ApiError(422, 'supplier_months_invalid', { first: FIRST_YEAR }, { field: 'months' });
  const months = `${first}/${last}`;
  const source = await readSource(database.read, sourceId);
  const { id: source_id, country } = source;
  const scope = file && (await checkFile(database.read, source, file, months));

  await change(database, actor, async ({ trx, log }) => {
    await lockCountry(trx, country);
    const waiting = await trx
      .selectFrom('supplier_files')
      .select(['kind', 'months'])
      .where((is) => is.and({ source_id, state: 'waiting' }))
      .execute();
    if (waiting.length >= MOST_WAITING)
      throw new ApiError(409, 'supplier_too_many', { most: MOST_WAITING });
    if (!file && waiting.some((one) => one.kind === 'nil' && one.months === months))
      throw new ApiError(409, 'supplier_nil_repeated');

    const report = { kind: file ? 'file' : 'nil', name: file?.name ?? '', months } as const;
    await trx
      .insertInto('supplier_files')
      .values({
        ...report,
        ...scope,
        country,
        source_id,
        handle: WAITING_PREFIX + newToken(),
        state: 'waiting',
        created_at: now(),
        content: file ? Buffer.from(file.bytes) : null,
      })
      .execute();
    log({ kind: 'source', action: 'report_send', subject: source.name, country, after: report });
  });
}
