import type { UploadListQuery, UploadRecord } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import {
  assertCountry,
  contains,
  found,
  listedCountry,
  readCountryNames,
  readPage,
} from '../../platform';
import type { Actor, Page, Queries } from '../../platform';

export interface FoundUpload {
  country: string;
  file_id: number;
  name: string;
  undone_at: string | null;
}

/** Refuses another country's upload. */
export async function findUpload(db: Queries, actor: Actor, id: number): Promise<FoundUpload> {
  const upload = found(
    await db
      .selectFrom('uploads')
      .innerJoin('files', 'files.id', 'uploads.file_id')
      .select(['country', 'file_id', 'name', 'undone_at'])
      .where('uploads.id', '=', id)
      .executeTakeFirst(),
  );
  assertCountry(actor, upload.country);
  return upload;
}

const rowsRemaining = sql<number>`(
  select count(*) from source_rows where upload_id = uploads.id and is_replaced = 0
)`;

export async function listUploads(
  db: Queries,
  actor: Actor,
  query: UploadListQuery,
): Promise<Page<UploadRecord>> {
  const country = listedCountry(actor, query.input_country);
  let uploads = db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .innerJoin('users', 'users.id', 'uploads.user_id')
    .leftJoin('users as undoer', 'undoer.id', 'uploads.undone_by')
    .select(['uploads.id', 'uploads.country', 'uploads.created_at', 'mode', 'layout', 'undone_at'])
    .select(['files.name as file_name', 'users.name as user_name', 'undoer.name as undone_by'])
    .select([
      'years_json',
      'finding_counts_json',
      'reconciliation_json',
      'row_count as rows',
      'left_out',
    ])
    .select(rowsRemaining.as('rows_remaining'));
  if (country) uploads = uploads.where('uploads.country', '=', country);
  if (query.reporting_year)
    uploads = uploads.where(contains('years_json', String(query.reporting_year)));

  const { count, results } = await readPage(uploads, query, {
    search: ['files.name', 'users.name', 'years_json'],
    times: ['uploads.created_at', 'undone_at'],
    figures: ['row_count'],
    named: { 'uploads.country': await readCountryNames(db, actor.language) },
    alsoWhere: (search) => {
      const ofSource = db
        .selectFrom('deliveries')
        .innerJoin('sources', 'sources.id', 'deliveries.source_id')
        .select('upload_id')
        .where(contains('sources.name', search));
      return [sql<SqlBool>`uploads.id in ${ofSource}`];
    },
    orderings: { created_at: 'uploads.created_at', file_name: 'files.name', rows: 'row_count' },
    defaultOrdering: '-created_at',
    tieBreaker: 'uploads.id',
  });
  const senders = await db
    .selectFrom('deliveries')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select(['upload_id', 'name'])
    .distinct()
    .where('upload_id', 'in', [0, ...results.map(({ id }) => id)])
    .orderBy('name')
    .execute();
  return {
    count,
    results: results.map(({ years_json, finding_counts_json, reconciliation_json, ...upload }) => ({
      ...upload,
      years: JSON.parse(years_json) as number[],
      reconciliation: JSON.parse(reconciliation_json ?? 'null') as UploadRecord['reconciliation'],
      sources: senders.filter((one) => one.upload_id === upload.id).map(({ name }) => name),
      finding_counts: JSON.parse(finding_counts_json) as Record<string, number>,
    })),
  };
}
