import { calculateRow, coverLines, getOrCreate, withProduct } from '@amc-portal/amc-core';
import type { CoveredLine, ProductVersion, Reference, RowResult } from '@amc-portal/amc-core';
import { addProgress, inBatches } from '../../platform';
import type { Queries, Transaction } from '../../platform';
import type { LoadedEdition } from '../../reference';
import { pinBasis, readLiveBasis, renameSources } from './basis';
import { deletePeriodLines, DeliverySummary, insertPeriodLines } from './periodLines';
import type { DeliveryLine } from './periodLines';
import { holdsResult, toResultColumns, toSaleColumns } from './rowColumns';
import { readRows } from './rows';
import type { CalculatedRow, RowScope } from './rows';
import { followMerges, namerOf, readSources } from './sources';
import { isLocked } from './submissions';
import type { Submission } from './submissions';
import { refreshSummary } from './summary';

const ROWS_PER_REPORT = 20_000;

export interface RewrittenRow extends CalculatedRow {
  id: number;
  version: ProductVersion | undefined;
}

export interface Recalculation {
  lines: DeliveryLine[];
  /** The rows whose result differs from the stored one, grouped by their new result. */
  changes: { result: RowResult; ids: number[] }[];
  /** The rows whose product has changed. */
  rewritten: RewrittenRow[];
}

/** Works out rows again from what their files gave and what the registry now says. It writes nothing. */
export async function calculateAnew(
  db: Queries,
  submission: Submission,
  reference: Reference,
  {
    scope,
    onProgress,
  }: { scope?: RowScope; onProgress?: (rowsDone: number) => Promise<unknown> } = {},
): Promise<Recalculation> {
  const summary = new DeliverySummary();
  const changes = new Map<string, Recalculation['changes'][number]>();
  const rewritten: RewrittenRow[] = [];
  let rowsDone = 0;
  for await (const stored of readRows(db, submission, scope)) {
    const { id, deliveryId, nextVersion } = stored;
    const row =
      nextVersion && stored.row.kind === 'product'
        ? withProduct(stored.row, nextVersion)
        : stored.row;
    const result = calculateRow(row, reference);
    summary.add({ row, result, deliveryId });
    const columns = toResultColumns(result);
    if (nextVersion) rewritten.push({ id, row, result, version: nextVersion });
    else if (!holdsResult(columns, stored.result)) {
      const key = Object.values(columns).join('|');
      getOrCreate(changes, key, () => ({ result, ids: [] as number[] })).ids.push(id);
    }
    addProgress('calculating');
    if (++rowsDone % ROWS_PER_REPORT === 0) await onProgress?.(rowsDone);
  }
  return { lines: summary.lines(), changes: [...changes.values()], rewritten };
}

/** What the year's figures would be with these lines, under today's sources. */
export async function coverAnew(
  db: Queries,
  submission: Submission,
  lines: readonly Omit<DeliveryLine, 'deliveryId'>[],
): Promise<CoveredLine[]> {
  const sources = await readSources(db, submission.country);
  const nameOf = namerOf(sources);
  const live = await readLiveBasis(db, submission);
  const { deliveries } = renameSources(
    live,
    new Map(sources.map(({ name }) => [name, nameOf(name)])),
  );
  return coverLines(
    lines.map((line) => ({ ...line, source: nameOf(line.source) })),
    { ...live, deliveries },
  );
}

export async function rewriteRows(trx: Transaction, rows: readonly RewrittenRow[]): Promise<void> {
  for (const { id, row, result, version } of rows) {
    const columns = {
      ...toSaleColumns(row, version),
      ...toResultColumns(result),
      next_version_id: null,
    };
    await trx.updateTable('source_rows').set(columns).where('id', '=', id).execute();
  }
}

async function writeResults(
  trx: Transaction,
  submission: Submission,
  anew: Recalculation,
  scope?: RowScope,
): Promise<void> {
  for (const { result, ids } of anew.changes) {
    for (const batch of inBatches(ids)) {
      addProgress('storing', batch.length);
      await trx
        .updateTable('source_rows')
        .set(toResultColumns(result))
        .where('id', 'in', batch)
        .execute();
    }
  }
  await rewriteRows(trx, anew.rewritten);
  await deletePeriodLines(trx, submission.id, scope);
  await insertPeriodLines(trx, submission.id, anew.lines);
}

/** Sums a part of an open year again, after its rows have changed. The year's summary is left to the caller. */
export async function sumAgain(
  trx: Transaction,
  submission: Submission,
  reference: Reference,
  scope: Pick<RowScope, 'deliveryIds' | 'codes'>,
): Promise<void> {
  await writeResults(
    trx,
    submission,
    await calculateAnew(trx, submission, reference, { scope }),
    scope,
  );
}

export async function moveToEdition(
  trx: Transaction,
  submissionId: number,
  editionId: number,
): Promise<void> {
  await trx
    .updateTable('submissions')
    .set({ edition_id: editionId, rows_recalculated: 0 })
    .where('id', '=', submissionId)
    .execute();
}

export async function applyRecalculation(
  trx: Transaction,
  submission: Submission,
  anew: Recalculation,
  editionId: number,
): Promise<void> {
  await writeResults(trx, submission, anew);
  await followMerges(trx, submission.id);
  await refreshSummary(trx, submission);
  await moveToEdition(trx, submission.id, editionId);
  await trx
    .updateTable('submissions')
    .set({ is_outdated: 0, is_unsettled: 0 })
    .where('id', '=', submission.id)
    .execute();
  if (isLocked(submission)) await pinBasis(trx, submission);
}

/** Brings a whole year up to date with its rows, the registry, its sources and an edition. */
export async function recalculate(
  trx: Transaction,
  submission: Submission,
  edition: LoadedEdition,
): Promise<void> {
  await applyRecalculation(
    trx,
    submission,
    await calculateAnew(trx, submission, edition.reference),
    edition.id,
  );
}
