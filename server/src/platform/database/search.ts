import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import { expressionBuilder, sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { contains } from './dialect';

/** What a page shows for each code, in the reader's language. */
export type Names = ReadonlyMap<string, string>;

export interface SearchShape {
  /** The columns that `search` looks in. */
  search: readonly string[];
  /** The columns that hold codes. They are searched, and ordered, by the names that are shown. */
  named?: Record<string, Names>;
  /** Whatever else makes a row match. */
  alsoWhere?: (search: string) => Expression<SqlBool>[];
}

export function codesNamed(names: Names, search: string): string[] {
  return [...names].flatMap(([code, name]) => (matchesSearch(name, search) ? code : []));
}

/** For a search that can also delete: "co" must not take every row of the community level. */
export function namedInFull(names: Names, search: string): Names {
  return new Map(
    [...names].filter(([, name]) => matchesSearch(name, search) && matchesSearch(search, name)),
  );
}

export function isNamed(
  value: Expression<unknown>,
  names: Names,
  search: string,
): Expression<SqlBool> {
  const codes = codesNamed(names, search);
  return codes.length > 0 ? sql<SqlBool>`${value} in (${sql.join(codes)})` : sql.lit(false);
}

export function matchesShape(shape: SearchShape, search: string): Expression<SqlBool> {
  return expressionBuilder().or([
    ...Object.entries(shape.named ?? {}).map(([column, names]) =>
      isNamed(sql.ref(column), names, search),
    ),
    ...shape.search.map((column) => contains(column, search)),
    ...(shape.alsoWhere?.(search) ?? []),
  ]);
}

const collator = new Intl.Collator('en');

/** Where a code's name comes in the alphabet. */
export function rankByName(column: string, names: Names): Expression<unknown> {
  const ranks = [...names]
    .sort(([, one], [, other]) => collator.compare(one, other))
    .map(([code], rank) => sql`when ${code} then ${sql.lit(rank)}`);
  return sql`case ${sql.ref(column)} ${sql.join(ranks, sql` `)} end`;
}
