import { sql } from 'kysely';
import { ApiError } from '../../platform';
import type { MessageCode, Queries, Schema, Translator } from '../../platform';

interface Holder {
  text: MessageCode;
  table: keyof Schema;
  /** The SQL that gives a record's country, or its province. */
  country?: string;
  province?: string;
  only?: string;
}

const ROW_COUNTRY = '(select country from submissions where id = submission_id)';
const HAS_ROWS = 'exists (select 1 from source_rows where submission_id = submissions.id)';

/** What keeps a country or a province from being deleted. A table that refers to one is a line. */
const HOLDERS: readonly Holder[] = [
  { text: 'held_by_users', table: 'users', country: 'country', only: 'is_active = 1' },
  { text: 'held_by_deleted_users', table: 'users', country: 'country', only: 'is_active = 0' },
  { text: 'held_by_provinces', table: 'provinces', country: 'country' },
  {
    text: 'held_by_populations',
    table: 'populations',
    country: 'country',
    province: 'province_id',
  },
  { text: 'held_by_products', table: 'products', country: 'country', only: "origin = 'registry'" },
  { text: 'held_by_entries', table: 'entries', country: 'country' },
  { text: 'held_by_notes', table: 'graph_notes', country: 'country' },
  { text: 'held_by_uploads', table: 'uploads', country: 'country' },
  { text: 'held_by_submissions', table: 'submissions', country: 'country', only: HAS_ROWS },
  {
    text: 'held_by_nil_reports',
    table: 'deliveries',
    country: ROW_COUNTRY,
    province: 'province_id',
    only: 'is_nil = 1',
  },
  { text: 'held_by_rows', table: 'source_rows', country: ROW_COUNTRY, province: 'province_id' },
];

export interface Place {
  kind: 'country' | 'province';
  /** A country's ISO code, or a province's id. */
  key: string | number;
  name: string;
}

async function describeHolders(db: Queries, place: Place, t: Translator): Promise<string[]> {
  const phrases: string[] = [];
  for (const { text, table, only = 'true', [place.kind]: column } of HOLDERS) {
    if (!column) continue;
    const { rows } = await sql<{ count: number }>`
      select count(*) as count from ${sql.table(table)}
      where ${sql.raw(column)} = ${place.key} and ${sql.raw(only)}`.execute(db);
    const count = rows[0]?.count ?? 0;
    if (count > 0) phrases.push(t(text, { count }));
  }
  return phrases;
}

function isForeignKeyFailure(error: unknown): boolean {
  const { code, message } = error as { code?: unknown; message?: unknown };
  return code === '23503' || String(message).includes('FOREIGN KEY constraint failed');
}

/** Runs the deletion, unless something refers to the place. Then it says what, and how many. */
export async function deleteUnlessHeld(
  db: Queries,
  place: Place,
  t: Translator,
  remove: () => Promise<unknown>,
): Promise<void> {
  const { name } = place;
  const phrases = await describeHolders(db, place, t);
  const last = phrases.pop();
  if (last) {
    const first = phrases.join(', ');
    const holders = first ? t('held_by_list', { first, last }) : last;
    throw new ApiError(409, 'place_in_use', { name, holders });
  }
  try {
    await remove();
  } catch (error) {
    throw isForeignKeyFailure(error) ? new ApiError(409, 'place_referred_to', { name }) : error;
  }
}
