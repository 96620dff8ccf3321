import { dddOfRecord, groupBy, periodText } from '@amc-portal/amc-core';
import type { BatchRow, BatchRowFilters, ListQuery } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { found, isPostgres, listedCountry, readPage } from '../../platform';
import type { Actor, Database, Page, Queries, Schema } from '../../platform';
import { createRowReader } from '../ledger/rows';
import type { CalculatedRow } from '../ledger/rows';
import { OPEN_STATUSES } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { matchingRows } from './matchingRows';
import type { RowQuery } from './matchingRows';
import { rowSearch } from './rowSearch';

type PlacedRecord = Selectable<Schema['source_rows']> &
  Pick<Submission, 'country' | 'year' | 'status' | 'edition_id'> &
  Pick<BatchRow, 'file_name' | 'province'>;

export type PlacedRow = PlacedRecord & CalculatedRow;

export function withPlace(
  rows: RowQuery,
): SelectQueryBuilder<Schema, 'source_rows' | 'submissions', PlacedRecord> {
  return rows
    .selectAll('source_rows')
    .select(['country', 'year', 'status', 'edition_id'])
    .select(({ selectFrom }) => [
      selectFrom('uploads')
        .innerJoin('files', 'files.id', 'uploads.file_id')
        .select('files.name')
        .whereRef('uploads.id', '=', 'source_rows.upload_id')
        .as('file_name'),
      selectFrom('provinces')
        .select('provinces.name')
        .whereRef('provinces.id', '=', 'source_rows.province_id')
        .as('province'),
      selectFrom('product_versions')
        .select('label')
        .whereRef('product_versions.id', '=', 'source_rows.version_id')
        .as('label'),
    ]);
}

/** Gives records of any years their sources and products. */
export async function toPlacedRows(
  db: Queries,
  records: readonly PlacedRecord[],
): Promise<PlacedRow[]> {
  const calculated = new Map<number, CalculatedRow>();
  for (const [id, own] of groupBy(records, (one) => one.submission_id)) {
    const toRows = await createRowReader(db, { id, year: own[0]?.year ?? 0 });
    for (const { id: rowId, row, result } of await toRows(own))
      calculated.set(rowId, { row, result });
  }
  return records.map((record) => ({ ...record, ...found(calculated.get(record.id)) }));
}

function sumOfKnown(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value);
}

export function toBatchRow(stored: PlacedRow): BatchRow {
  const { row, result } = stored;
  return {
    ...stored,
    is_locked: !OPEN_STATUSES.includes(stored.status),
    product_id: row.kind === 'product' ? row.productId : null,
    label: row.kind === 'product' ? row.label : null,
    source: row.source,
    period: periodText(row.year, row.months),
    levels: [...row.levels],
    packages: sumOfKnown(row.levels.map((level) => row.packages[level])),
    ddd: sumOfKnown(row.levels.map((level) => dddOfRecord(row, result, level))),
    left_out: row.levels.length > 0 ? result.leftOut : null,
  };
}

export async function listRows(
  { read: db }: Database,
  { actor, query }: { actor: Actor; query: ListQuery & BatchRowFilters },
): Promise<Page<BatchRow>> {
  const country = listedCountry(actor, query.input_country);
  const rows = matchingRows(db, country, query, await rowSearch(db, actor, country, query.search));
  // By the plain id, PostgreSQL would walk every country's rows until it met this one's.
  const position = country && isPostgres(db) ? sql`source_rows.id + 0` : sql`source_rows.id`;
  const { count, results } = await readPage(
    withPlace(rows).select(position.as('position')),
    { ...query, search: undefined },
    {
      search: [],
      orderings: {
        id: 'position',
        label: 'label',
        current_atc5: 'current_atc5',
        year: 'year',
        sector: 'sector',
      },
      defaultOrdering: 'id',
      tieBreaker: 'source_rows.id',
    },
  );
  return { count, results: (await toPlacedRows(db, results)).map(toBatchRow) };
}
