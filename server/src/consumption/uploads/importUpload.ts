import { gzipSync } from 'node:zlib';
import { change, inSnapshot, now, reportProgress } from '../../platform';
import type { Change, Database, Transaction } from '../../platform';
import { applyPopulationChanges, checkCountry, ensureCountry, lockCountry } from '../../reference';

import { OpenYear } from '../ledger/OpenYear';
import { ensureVersionsOf } from '../ledger/products';
import { saveMapping } from '../mappings/savedMappings';
import { storeCorrections } from '../warnings/fixChanges';
import { describePlan } from './describePlan';
import type { UploadOutcome } from './describePlan';
import { storeSetup } from './extracts/storeSetup';
import { storeFileAfter } from './parkedFile';
import type { PlacedSales } from './placeSales';
import type { UploadPlan } from './planUpload';
import { judgeLines } from './reconcile';
import type { JudgedLines } from './reconcile';
import { readUpload } from './readUpload';
import type { ReadUpload, UploadRequest } from './readUpload';
import { planWithWarnings, storeReview } from './reviewUpload';
import { settleWaiting, WAITING_PREFIX } from './waitingFiles';

async function storeYears(
  trx: Transaction,
  uploadId: number,
  country: string,
  { edition, years }: UploadPlan,
): Promise<void> {
  const versions = await ensureVersionsOf(
    trx,
    country,
    years.flatMap(({ file }) => file.rows),
  );
  for (const plan of years) {
    const year = await OpenYear.open(trx, country, plan.year, edition);
    await applyPopulationChanges(trx, country, plan.populationChanges);
    await year.replace(uploadId, plan.removal);
    await year.add({ uploadId, ...plan.file }, versions);
    await year.close();
  }
}

function linesOf({ years }: UploadPlan, sales: PlacedSales): JudgedLines[] {
  return judgeLines(
    sales,
    years.flatMap(({ file }) => file.rows),
    true,
  );
}

async function storeUpload(
  work: Change,
  request: UploadRequest,
  read: ReadUpload,
  fileId: number,
): Promise<UploadOutcome> {
  const { trx, log } = work;
  const { reading } = read;
  const { actor, file, country, mode, year, sector, level, decimal_mark } = request;
  const { plan, sales, review } = await planWithWarnings(trx, request, read);
  const judged = linesOf(plan, sales);
  const outcome = await describePlan(trx, country, plan, sales, judged);

  const { id } = await trx
    .insertInto('uploads')
    .values({
      country,
      file_id: fileId,
      user_id: actor.id,
      created_at: now(),
      mode,
      layout: String(reading.layout),
      options_json: JSON.stringify({
        year,
        sector,
        level,
        decimal_mark,
        source: request.source,
        months: request.months,
        atc_version: request.atc_version,
        encoding: request.encoding,
        answers: request.answers,
        mapping: reading.mapped?.used.mapping,
      }),
      years_json: JSON.stringify(plan.years.map((one) => one.year)),
      row_count: outcome.rows,
      left_out: outcome.left_out,
      reconciliation_json: JSON.stringify(outcome.reconciliation),
      finding_counts_json: JSON.stringify(outcome.digest.counts),
      findings_gzip: gzipSync(JSON.stringify(plan.findings), { level: 1 }),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx
    .insertInto('upload_lines')
    .values({ upload_id: id, lines_gzip: gzipSync(JSON.stringify(judged), { level: 1 }) })
    .execute();
  for (const { corrections } of review?.fixes ?? [])
    await storeCorrections(trx, country, corrections);
  if (sales.setup) await storeSetup(work, country, sales.setup, plan);
  await storeYears(trx, id, country, plan);

  const isNamed = outcome.sources.every(({ name }) => name !== '');
  if (reading.mapped) await saveMapping(work, request, reading.mapped.memory, isNamed);

  const { totals, sources, population_changes } = outcome;
  const after = {
    id,
    mode,
    sources: sources.map(({ name }) => name),
    totals,
    population_changes,
  };
  log({ kind: 'upload', action: 'create', subject: file.name, country, after });
  if (review) await storeReview(work, request, review);
  return { id, ...outcome, review };
}

/** A preview and a real upload share every step but the writing. */
export async function importUpload(
  database: Database,
  request: UploadRequest,
): Promise<UploadOutcome> {
  const { actor, file, country } = request;
  await checkCountry(database.read, actor, country);
  const read = await readUpload(database.read, request);
  reportProgress('checking');
  if (request.dry_run) {
    return inSnapshot(database.read, async (db) => {
      const { plan, sales, review } = await planWithWarnings(db, request, read);
      return { ...(await describePlan(db, country, plan, sales, linesOf(plan, sales))), review };
    });
  }

  return change(database, actor, async (work) => {
    await lockCountry(work.trx, country);
    await ensureCountry(work, actor, country);
    if (file.handle?.startsWith(WAITING_PREFIX))
      await settleWaiting(work, file.handle, { state: 'accepted' });
    return storeFileAfter(work.trx, read.file, async (fileId) => {
      const outcome = await storeUpload(work, request, read, fileId);
      read.reading.rows = [];
      return outcome;
    });
  });
}
