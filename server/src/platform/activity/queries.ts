import type {
  ActivityFilters,
  ActivityOptions,
  ActivityRecord,
  ListQuery,
} from '@amc-portal/shared-sdk/contract';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Queries } from '../database/database';
import { contains } from '../database/dialect';
import { readPage } from '../database/readPage';
import type { ListShape, Page } from '../database/readPage';
import type { Schema } from '../database/schema';
import { ApiError } from '../errors/ApiError';
import { listedCountry } from '../http/actor';
import type { Actor } from '../http/actor';
import { startOfDay, startOfNextDay } from './dayBounds';

export type EntryQuery = SelectQueryBuilder<Schema, 'activity', object>;

const SHAPE: ListShape = {
  search: ['subject', 'user_email', 'api_token', 'kind', 'action'],
  orderings: {
    created_at: 'created_at',
    user: 'user_email',
    kind: 'kind',
    subject: 'subject',
    country: 'country',
  },
  defaultOrdering: '-created_at',
  tieBreaker: 'id',
};

function readableEntries(db: Queries, actor: Actor, named?: string): EntryQuery {
  const country = listedCountry(actor, named);
  const all = db.selectFrom('activity');
  return country ? all.where('country', '=', country) : all;
}

export function matchingEntries(db: Queries, actor: Actor, filters: ActivityFilters): EntryQuery {
  const { search, user, kind, from, to, time_zone } = filters;
  if (from && to && to < from)
    throw new ApiError(400, 'activity_days_reversed', {}, { field: 'to' });

  let query = readableEntries(db, actor, filters.country);
  if (user) query = query.where('user_email', '=', user);
  if (kind) query = query.where('kind', '=', kind);
  if (from) query = query.where('created_at', '>=', startOfDay(from, time_zone));
  if (to) query = query.where('created_at', '<', startOfNextDay(to, time_zone));
  if (!search) return query;
  return query.where((where) => where.or(SHAPE.search.map((name) => contains(name, search))));
}

function toRecord(row: Selectable<Schema['activity']>): ActivityRecord {
  const { id, created_at, api_token, country, kind, action, subject } = row;
  const before: unknown = JSON.parse(row.before_json ?? 'null');
  const after: unknown = JSON.parse(row.after_json ?? 'null');
  return {
    id,
    created_at,
    user: row.user_email,
    api_token,
    country,
    kind,
    action,
    subject,
    before,
    after,
  };
}

export async function listEntries(
  db: Queries,
  actor: Actor,
  query: ActivityFilters & ListQuery,
): Promise<Page<ActivityRecord>> {
  const entries = matchingEntries(db, actor, { ...query, search: undefined });
  const { count, results } = await readPage(entries.selectAll(), query, SHAPE);
  return { count, results: results.map(toRecord) };
}

export async function readOptions(db: Queries, actor: Actor): Promise<ActivityOptions> {
  async function valuesOf(column: 'user_email' | 'kind' | 'country'): Promise<string[]> {
    const rows = await readableEntries(db, actor)
      .select(column)
      .distinct()
      .orderBy(column)
      .execute();
    return rows.flatMap((row) => row[column] ?? []);
  }
  return {
    users: await valuesOf('user_email'),
    kinds: await valuesOf('kind'),
    countries: await valuesOf('country'),
  };
}
