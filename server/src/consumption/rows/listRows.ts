import { dddOfRecord } from '@amc-portal/amc-core';
import type { BatchRow, BatchRowFilters, ListQuery } from '@amc-portal/shared-sdk/contract';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { listedCountry, readPage } from '../../platform';
import type { Actor, Page, Queries, Schema } from '../../platform';
import { fromResultColumns, fromSourceColumns } from '../ledger/rowColumns';
import { OPEN_STATUSES } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { matchingRows } from './matchingRows';
import type { RowQuery } from './matchingRows';

export type PlacedRow = Selectable<Schema['source_rows']> &
  Pick<Submission, 'country' | 'year' | 'status' | 'edition_id'> &
  Pick<BatchRow, 'file_name' | 'province'>;

export function withPlace(
  rows: RowQuery,
): SelectQueryBuilder<Schema, 'source_rows' | 'submissions', PlacedRow> {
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
    ]);
}

function sumOfKnown(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value);
}

export function toBatchRow(stored: PlacedRow): BatchRow {
  const row = fromSourceColumns(stored, stored.year);
  const result = fromResultColumns(stored);
  return {
    ...stored,
    is_locked: !OPEN_STATUSES.includes(stored.status),
    levels: [...row.levels],
    packages: sumOfKnown(row.levels.map((level) => row.packages[level])),
    ddd: sumOfKnown(row.levels.map((level) => dddOfRecord(row, result, level))),
    left_out: row.levels.length > 0 ? result.leftOut : null,
  };
}

export async function listRows(
  db: Queries,
  actor: Actor,
  query: ListQuery & BatchRowFilters,
): Promise<Page<BatchRow>> {
  const rows = matchingRows(db, listedCountry(actor, query.input_country), query);
  const { count, results } = await readPage(
    withPlace(rows),
    { ...query, search: undefined },
    {
      search: [],
      orderings: {
        id: 'source_rows.id',
        label: 'label',
        current_atc5: 'current_atc5',
        year: 'year',
        sector: 'sector',
      },
      defaultOrdering: 'id',
      tieBreaker: 'source_rows.id',
    },
  );
  return { count, results: results.map(toBatchRow) };
}
