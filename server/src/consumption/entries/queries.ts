import { dddOfRecord } from '@amc-portal/amc-core';
import type { Entry, EntryFields, EntryQuery, EntryStatus } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Expression, Selectable, SqlBool } from 'kysely';
import {
  assertCountry,
  codeNames,
  found,
  isNamed,
  listedCountry,
  readCountryNames,
  readPage,
} from '../../platform';
import type { Actor, Page, Queries, Schema } from '../../platform';
import { createRowReader } from '../ledger/rows';
import { rowValueSearch } from '../ledger/rowValueSearch';
import { findSubmission, isLocked } from '../ledger/submissions';
import { fieldsOfRow } from './countEntry';

export type StoredEntry = Selectable<Schema['entries']>;

const STATUS = sql<EntryStatus>`case when row_id is null then 'incomplete' else (
  select status from submissions where submissions.country = entries.country and submissions.year = entries.year
) end`;

function holdsForItsRow(condition: Expression<SqlBool>): Expression<SqlBool> {
  return sql`exists (select 1 from source_rows where source_rows.id = entries.row_id and ${condition})`;
}

export async function findEntry(db: Queries, actor: Actor, id: number): Promise<StoredEntry> {
  const stored = found(
    await db.selectFrom('entries').selectAll().where('id', '=', id).executeTakeFirst(),
  );
  assertCountry(actor, stored.country);
  return stored;
}

export async function toEntry(db: Queries, stored: StoredEntry): Promise<Entry> {
  const submission = await findSubmission(db, stored.country, stored.year);
  const user = db.selectFrom('users').select('name as user_name').where('id', '=', stored.user_id);
  const counted = await db
    .selectFrom('source_rows')
    .leftJoin('provinces', 'provinces.id', 'source_rows.province_id')
    .selectAll('source_rows')
    .select('provinces.name as province')
    .where('source_rows.id', '=', stored.row_id ?? 0)
    .executeTakeFirst();
  const entry = {
    ...(JSON.parse(stored.fields_json) as EntryFields),
    ...stored,
    ...(await user.executeTakeFirstOrThrow()),
    is_locked: isLocked(submission),
  };
  if (!counted || !submission) {
    return {
      ...entry,
      submission_status: 'incomplete',
      ddd: null,
      ddd_per_package: null,
      left_out: null,
    };
  }
  const { row, result } = found((await (await createRowReader(db, submission))([counted]))[0]);
  const ddd = row.levels.reduce((sum, level) => sum + (dddOfRecord(row, result, level) ?? 0), 0);
  return {
    ...entry,
    ...(row.kind === 'product' && fieldsOfRow(row)),
    province: counted.province,
    submission_status: submission.status,
    ddd: result.leftOut ? null : ddd,
    ddd_per_package: result.dddPerUnit,
    left_out: result.leftOut,
  };
}

export async function listEntries(
  db: Queries,
  actor: Actor,
  query: EntryQuery,
): Promise<Page<Entry>> {
  const country = listedCountry(actor, query.input_country);
  const named = db
    .selectFrom('entries')
    .leftJoin('source_rows', 'source_rows.id', 'entries.row_id')
    .leftJoin('product_versions as product', 'product.id', 'source_rows.version_id')
    .leftJoin('deliveries', 'deliveries.id', 'source_rows.delivery_id')
    .leftJoin('sources', 'sources.id', 'deliveries.source_id')
    .selectAll('entries')
    .select(['sources.name as shown_source', 'source_rows.sector as shown_sector'])
    .select(({ fn }) => [
      fn.coalesce('product.label', 'entries.label').as('shown_label'),
      fn.coalesce('product.atc5', 'entries.atc5').as('shown_atc5'),
    ]);
  let entries = db.selectFrom(named.as('entries')).selectAll();
  if (country) entries = entries.where('country', '=', country);
  if (query.reporting_year) entries = entries.where('year', '=', query.reporting_year);
  if (query.submission_status) entries = entries.where(STATUS, 'in', query.submission_status);
  const { count, results } = await readPage(entries, query, {
    search: ['shown_label', 'shown_atc5', 'shown_source', 'year'],
    named: {
      country: await readCountryNames(db, actor.language),
      shown_sector: codeNames('entry_sector', actor.language),
    },
    alsoWhere: (search) => [
      isNamed(STATUS, codeNames('entry_status', actor.language), search),
      ...rowValueSearch(search, 'entries.year').map(holdsForItsRow),
    ],
    orderings: {
      label: 'shown_label',
      atc5: 'shown_atc5',
      country: 'country',
      year: 'year',
      updated_at: 'updated_at',
    },
    defaultOrdering: '-updated_at',
    tieBreaker: 'id',
  });
  const shown: Entry[] = [];
  for (const stored of results) shown.push(await toEntry(db, stored));
  return { count, results: shown };
}
