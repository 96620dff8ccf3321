import type {
  ActivityFilters,
  ActivityOptions,
  ActivityRecord,
  ListQuery,
} from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Database, Queries } from '../database/database';
import { startOfDay, startOfNextDay } from '../database/dayBounds';
import { readPage } from '../database/readPage';
import type { ListShape, Page } from '../database/readPage';
import type { Schema } from '../database/schema';
import { isNamed, matchesShape } from '../database/search';
import type { SearchShape } from '../database/search';
import { ApiError } from '../errors/ApiError';
import { listedCountry } from '../http/actor';
import type { Actor } from '../http/actor';
import { translatorFor } from '../i18n/translator';
import { describeFields } from './describeFields';
import { authorOf, readWording, sentenceOf } from './wording';
import type { Wording } from './wording';

export type EntryQuery = SelectQueryBuilder<Schema, 'activity', object>;

const SHAPE: ListShape = {
  search: [],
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

function searchShape({ events, countries }: Wording): SearchShape {
  const sentences = new Map(
    [...events].map(([event, text]) => [event, text.replace('{{subject}}', '')]),
  );
  return {
    search: ['subject', 'user_email', 'api_token', 'kind', 'action'],
    times: ['created_at'],
    named: { country: countries, kind: sentences },
    alsoWhere: (search) => [isNamed(sql`kind || '.' || action`, sentences, search)],
  };
}

function readableEntries(db: Queries, actor: Actor, named?: string): EntryQuery {
  const country = listedCountry(actor, named);
  const all = db.selectFrom('activity');
  return country ? all.where('country', '=', country) : all;
}

export function matchingEntries(
  db: Queries,
  actor: Actor,
  filters: ActivityFilters,
  wording: Wording,
): EntryQuery {
  const { search, user, kind, from, to, time_zone } = filters;
  if (from && to && to < from)
    throw new ApiError(400, 'activity_days_reversed', {}, { field: 'to' });

  let query = readableEntries(db, actor, filters.country);
  if (user) query = query.where('user_email', '=', user);
  if (kind) query = query.where('kind', '=', kind);
  if (from) query = query.where('created_at', '>=', startOfDay(from, time_zone));
  if (to) query = query.where('created_at', '<', startOfNextDay(to, time_zone));
  return search ? query.where(matchesShape(searchShape(wording), search, time_zone)) : query;
}

export function toRecord(row: Selectable<Schema['activity']>, wording: Wording): ActivityRecord {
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
    author: authorOf(wording, row),
    sentence: sentenceOf(wording, row),
    fields: describeFields(wording, before, after),
  };
}

export async function listEntries(
  { read: db }: Database,
  { actor, query }: { actor: Actor; query: ActivityFilters & ListQuery },
): Promise<Page<ActivityRecord>> {
  const wording = await readWording(db, translatorFor(actor.language));
  const entries = matchingEntries(db, actor, query, wording);
  const { count, results } = await readPage(
    entries.selectAll(),
    { ...query, search: undefined },
    { ...SHAPE, named: { country: wording.countries } },
  );
  return { count, results: results.map((row) => toRecord(row, wording)) };
}

export async function readOptions(
  db: Queries,
  actor: Actor,
  { events }: Wording,
): Promise<ActivityOptions> {
  async function valuesOf(column: 'user_email' | 'kind' | 'country'): Promise<string[]> {
    const rows = await readableEntries(db, actor)
      .select(column)
      .distinct()
      .orderBy(column)
      .execute();
    return rows.flatMap((row) => row[column] ?? []);
  }
  const kinds = await valuesOf('kind');
  return {
    users: await valuesOf('user_email'),
    kinds,
    kind_names: Object.fromEntries(kinds.map((kind) => [kind, events.get(kind) ?? kind])),
    countries: await valuesOf('country'),
  };
}
