import type { Level, Sector } from '@amc-portal/amc-core';
import type { WaitingReport } from '@amc-portal/shared-sdk/contract';
import {
  ApiError,
  assertCountry,
  change,
  found,
  queueMail,
  readCountryName,
  translatorFor,
} from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { lockCountry } from '../../reference';
import { readSources } from '../ledger/sources';
import type { StoredSource } from '../ledger/sources';
import { storeNilReport } from '../sources/changeYear';
import { settleWaiting } from '../uploads/waitingFiles';
import { readSource } from './links';

/** Oldest first. What a merged source sent stands under the source that stays. */
export async function readWaiting(
  db: Queries,
  country: string,
): Promise<(WaitingReport & { sourceId: number })[]> {
  const waiting = await db
    .selectFrom('supplier_files')
    .select([
      'id',
      'source_id',
      'kind',
      'name',
      'months',
      'created_at',
      'handle as held_file',
      'year',
      'sector',
      'level',
    ])
    .where((is) => is.and({ country, state: 'waiting' }))
    .orderBy('id')
    .execute();
  const sources = new Map((await readSources(db, country)).map((one) => [one.id, one]));
  return waiting.map((one) => {
    const sourceId = sources.get(one.source_id)?.merged_into ?? one.source_id;
    return { ...one, sourceId, source_id: sourceId, source: sources.get(sourceId)?.name ?? '' };
  });
}

async function lockReport(
  trx: Transaction,
  actor: Actor,
  id: number,
): Promise<{ report: WaitingReport; source: StoredSource }> {
  const sent = trx.selectFrom('supplier_files').select('country').where('id', '=', id);
  const { country } = found(await sent.executeTakeFirst());
  assertCountry(actor, country);
  await lockCountry(trx, country);
  const report = (await readWaiting(trx, country)).find((one) => one.id === id);
  if (!report) throw new ApiError(409, 'waiting_gone');
  return { report, source: await readSource(trx, report.source_id) };
}

export function acceptNilReport(
  database: Database,
  { actor, id, ...stratum }: { actor: Actor; id: number; sector?: Sector; level?: Level },
): Promise<void> {
  return change(database, actor, async (work) => {
    const { report, source } = await lockReport(work.trx, actor, id);
    if (report.kind !== 'nil') throw new ApiError(422, 'waiting_needs_preview');
    const { country, name } = source;
    await storeNilReport(work, { ...stratum, country, source: name || '-', months: report.months });
    await settleWaiting(work, report.held_file, { state: 'accepted' });
  });
}

/** Says whether the source has a contact, to whom the reason is mailed. */
export function returnReport(
  database: Database,
  actor: Actor,
  id: number,
  reason: string,
): Promise<boolean> {
  return change(database, actor, async (work) => {
    const { report, source } = await lockReport(work.trx, actor, id);
    await settleWaiting(work, report.held_file, { state: 'returned', reason });
    if (!source.contact_email) return false;
    const t = translatorFor(source.language);
    const params = {
      source: source.name,
      country: await readCountryName(work.trx, source.country),
      name: report.name,
      months: [...new Set(report.months.split('/'))].join(' – '),
    };
    await queueMail(work.trx, source.contact_email, {
      subject: t('mail_supplier_returned_subject', params),
      paragraphs: [
        t(`mail_supplier_returned_${report.kind}`, params),
        reason,
        t('mail_supplier_returned_next'),
      ],
    });
    return true;
  });
}
