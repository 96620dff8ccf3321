import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import { expressionBuilder, sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { startOfDay, startOfNextDay } from './dayBounds';
import { contains } from './dialect';
import { daysNamedBy, figuresOf } from './searchedValues';

/** What a page shows for each code, in the reader's language. */
export type Names = ReadonlyMap<string, string>;

export interface SearchShape {
  /** The columns that `search` looks in. */
  search: readonly string[];
  /** The columns that hold codes. They are searched, and ordered, by the names that are shown. */
  named?: Record<string, Names>;
  /** The columns of times, which are found by their year, month or day. */
  times?: readonly string[];
  /** The columns of numbers, which are found by their whole value. */
  figures?: readonly string[];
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

/** Whether a value is the searched figure, if the search is one. `isRounded`: it is shown without decimals. */
export function isFigure(
  value: Expression<unknown>,
  search: string,
  isRounded = false,
): Expression<SqlBool>[] {
  // PostgreSQL's round() takes a half to the even number, and the pages do not.
  const shown = isRounded ? sql`floor(${value} + 0.5)` : value;
  return figuresOf(search).map(
    (figure) => sql<SqlBool>`abs(${shown} - cast(${figure} as double precision)) < 1e-9`,
  );
}

function isOnDays(
  columns: readonly string[],
  search: string,
  timeZone?: string,
): Expression<SqlBool>[] {
  const days = columns.length > 0 ? daysNamedBy(search) : [];
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return [];
  const [from, until] = [startOfDay(first, timeZone), startOfNextDay(last, timeZone)];
  return columns
    .map((column) => sql.ref(column))
    .map((time) => sql<SqlBool>`(${time} >= ${from} and ${time} < ${until})`);
}

export function matchesShape(
  shape: SearchShape,
  search: string,
  timeZone?: string,
): Expression<SqlBool> {
  return expressionBuilder().or([
    ...isOnDays(shape.times ?? [], search, timeZone),
    ...(shape.figures ?? []).flatMap((column) => isFigure(sql.ref(column), search)),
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
