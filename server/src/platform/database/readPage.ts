import type { ListQuery } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { ApiError } from '../errors/ApiError';
import { matchesShape, rankByName } from './search';
import type { SearchShape } from './search';

export interface ListShape extends SearchShape {
  /** The column behind each name that `ordering` may give. */
  orderings: Record<string, string>;
  defaultOrdering: string;
  /** A unique column, so that pages never share or skip a row. */
  tieBreaker: string;
}

export interface Page<Row> {
  count: number;
  results: Row[];
}

/** Applies a list's search, order and page to a query. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { search, time_zone, page, page_size, ordering }: ListQuery,
  shape: ListShape,
): Promise<Page<Row>> {
  const order = ordering ?? shape.defaultOrdering;
  const column = new Map(Object.entries(shape.orderings)).get(order.replace(/^-/, ''));
  if (!column) {
    const fields = Object.keys(shape.orderings).join(', ');
    throw new ApiError(400, 'ordering_unknown', { fields }, { field: 'ordering' });
  }
  const direction = sql.raw(order.startsWith('-') ? 'desc' : 'asc');
  const matching = search ? query.where(matchesShape(shape, search, time_zone)) : query;
  const names = shape.named?.[column];
  const sorted = names?.size ? rankByName(column, names) : sql.ref(column);

  const counted = await matching
    .clearSelect()
    .select(sql<number>`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .executeTakeFirstOrThrow();
  const results = await matching
    .orderBy(sql`${sorted} ${direction} nulls last`)
    .orderBy(sql`${sql.ref(shape.tieBreaker)} ${direction}`)
    .limit(page_size)
    .offset((page - 1) * page_size)
    .execute();
  return { count: counted.count, results: results as Row[] };
}
