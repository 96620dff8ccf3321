import { ApiError } from '../../platform';
import type { Change, Queries, UploadedFile } from '../../platform';

/** Begins the handle of what a supplier sent. No other handle has a colon. */
export const WAITING_PREFIX = 'waiting:';

/** The file, with the name that its source has today. */
export async function fetchWaitingFile(
  db: Queries,
  country: string,
  handle: string,
): Promise<UploadedFile & { source: string; months: string }> {
  const waiting = await db
    .selectFrom('supplier_files')
    .innerJoin('sources', 'sources.id', 'supplier_files.source_id')
    .select(['supplier_files.name', 'content', 'months', 'sources.name as source'])
    .where('supplier_files.country', '=', country)
    .where((is) => is.and({ handle, state: 'waiting' }))
    .executeTakeFirst();
  if (!waiting?.content) throw new ApiError(409, 'waiting_gone');
  const { name, content, months, source } = waiting;
  return { name, bytes: content, months, source: source || '-' };
}

/** Ends the wait, once: of two decisions made together, the second is refused and rolled back. */
export async function settleWaiting(
  { trx, log }: Change,
  handle: string,
  decision: { state: 'accepted' } | { state: 'returned'; reason: string },
): Promise<void> {
  const settled = await trx
    .updateTable('supplier_files')
    .set({ ...decision, content: null })
    .where((is) => is.and({ handle, state: 'waiting' }))
    .returning(['country', 'source_id', 'kind', 'name', 'months'])
    .executeTakeFirst();
  if (!settled) throw new ApiError(409, 'waiting_gone');
  const { country, source_id, ...report } = settled;
  const source = trx.selectFrom('sources').select('name').where('id', '=', source_id);
  log({
    kind: 'source',
    action: decision.state === 'accepted' ? 'report_accept' : 'report_return',
    subject: (await source.executeTakeFirstOrThrow()).name,
    country,
    after: { ...report, ...decision },
  });
}
