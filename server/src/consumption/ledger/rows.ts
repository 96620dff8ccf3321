import type { Months, ProductVersion, RowResult, SaleRow } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { Selectable, SqlBool } from 'kysely';
import { inBatches } from '../../platform';
import type { Queries, Schema } from '../../platform';
import { readDeliveryRecords } from './deliveries';
import { loadVersions } from './products';
import { createShare, filled, fromResultColumns, fromSaleColumns, holdsResult } from './rowColumns';

const ROWS_PER_READ = 1000;

export interface CalculatedRow {
  row: SaleRow;
  result: RowResult;
}

export interface StoredRow extends CalculatedRow {
  id: number;
  uploadId: number | null;
  deliveryId: number;
  version: ProductVersion | undefined;
  /** The version that it takes at its next calculation. */
  nextVersion: ProductVersion | undefined;
}

/** A part of a year. What is absent narrows nothing. */
export interface RowScope {
  deliveryIds?: readonly number[];
  /** The codes under which rows count. */
  codes?: readonly string[];
  /** Rows that share a month with these. */
  months?: Months;
  versionIds?: readonly number[];
}

/** The products that have been read so far. Several years' readers may share them. */
export type KnownVersions = Map<number | null, ProductVersion>;

type RowRecord = Selectable<Schema['source_rows']>;
type Year = { id: number; year: number };

/** Joins a year's records to their sources and products, reading each of those once. Rows share what they have in common. */
export async function createRowReader(
  db: Queries,
  { id, year }: Year,
  versions: KnownVersions = new Map(),
): Promise<(records: readonly RowRecord[]) => Promise<StoredRow[]>> {
  const places = new Map(
    (await readDeliveryRecords(db, id)).map((one) => [one.id, { year, source: one.source }]),
  );
  const share = createShare();
  const results = new Map<number | null, RowResult>();
  function resultOf(stored: RowRecord): RowResult {
    let result = results.get(stored.version_id);
    if (!result || !holdsResult(stored, result))
      results.set(stored.version_id, (result = fromResultColumns(stored)));
    return result;
  }
  return async (records) => {
    await loadVersions(
      db,
      records.flatMap((one) => [one.version_id, one.next_version_id]),
      versions,
    );
    return records.map((stored) => {
      const version = versions.get(stored.version_id);
      return {
        id: stored.id,
        uploadId: stored.upload_id,
        deliveryId: stored.delivery_id,
        version,
        nextVersion: versions.get(stored.next_version_id),
        row: fromSaleColumns(stored, filled(places.get(stored.delivery_id)), version, share),
        result: resultOf(stored),
      };
    });
  };
}

/** One text takes a tenth of the memory of a driver's record for each id. */
const listOfIds = sql<string>`string_agg(cast(id as text), ',')`;

/** The ids come from an index alone, so a small part of a large year costs little. */
async function readIds(
  db: Queries,
  submission: Year,
  { deliveryIds, codes, months, versionIds }: RowScope,
): Promise<number[]> {
  const deliveries =
    deliveryIds ?? (await readDeliveryRecords(db, submission.id)).map(({ id }) => id);
  const ids: number[][] = [];
  // One list leads the query, so that the database takes that list's index.
  for (const batch of inBatches(versionIds ?? deliveries)) {
    let query = db
      .selectFrom('source_rows')
      .select(['delivery_id', listOfIds.as('list')])
      .groupBy('delivery_id')
      .where(versionIds ? 'version_id' : 'delivery_id', 'in', batch);
    if (codes) query = query.where('current_atc5', 'in', codes);
    if (months !== undefined) query = query.where(sql<SqlBool>`(months & ${months}) <> 0`);
    const wanted = new Set(deliveries);
    for (const { delivery_id, list } of await query.execute())
      if (wanted.has(delivery_id)) ids.push(JSON.parse(`[${list}]`) as number[]);
  }
  return ids.flat().sort((a, b) => a - b);
}

/** A submission's rows that have not been replaced, whether or not their source counts. */
export async function* readRows(
  db: Queries,
  submission: Year,
  scope?: RowScope,
  versions?: KnownVersions,
): AsyncGenerator<StoredRow> {
  if (scope?.codes?.length === 0) return;
  const toRows = await createRowReader(db, submission, versions);
  const live = db.selectFrom('source_rows').selectAll().where('is_replaced', '=', 0).orderBy('id');
  if (scope) {
    for (const ids of inBatches(await readIds(db, submission, scope)))
      yield* await toRows(await live.where('id', 'in', ids).execute());
    return;
  }
  for (let lastId = 0; ;) {
    const batch = await live
      .where('submission_id', '=', submission.id)
      .where('id', '>', lastId)
      .limit(ROWS_PER_READ)
      .execute();
    yield* await toRows(batch);
    const last = batch[ROWS_PER_READ - 1];
    if (!last) return;
    lastId = last.id;
  }
}

export async function readAllRows(
  db: Queries,
  submission: Year,
  scope?: RowScope,
): Promise<StoredRow[]> {
  const rows: StoredRow[] = [];
  for await (const one of readRows(db, submission, scope)) rows.push(one);
  return rows;
}

/** A substance is the same under its old code and its new one. */
export function underCurrentCode({ row, result }: CalculatedRow): SaleRow {
  return row.atc5 === result.atc5 ? row : { ...row, atc5: result.atc5 };
}
