import { monthsIn, toWesternDigits } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { isFigure } from '../../platform';

const PERIOD = /^(\d{4})(?:-(0[1-9]|1[0-2])|-Q([1-4]))?$/i;

/** Null where the row has no such amount, as in the list. */
function sumOfLevels(amount: 'packages' | 'ddd'): Expression<unknown> {
  const [total, community, hospital] = ['total', 'community', 'hospital'].map((level) =>
    sql.ref(`source_rows.${level}_${amount}`),
  );
  return sql`case source_rows.levels
    when 'T' then ${total} when 'C' then ${community} when 'H' then ${hospital}
    when 'CH' then coalesce(${community} + ${hospital}, ${community}, ${hospital}) end`;
}

function isPeriod(search: string, yearColumn: string): Expression<SqlBool>[] {
  const [, year, month, quarter] = PERIOD.exec(toWesternDigits(search)) ?? [];
  if (!year) return [];
  const isYear = sql<SqlBool>`${sql.ref(yearColumn)} = ${Number(year)}`;
  if (!month && !quarter) return [isYear];
  const last = month ? Number(month) : Number(quarter) * 3;
  const months = monthsIn({ first: month ? last : last - 2, last });
  return [sql<SqlBool>`(${isYear} and (source_rows.months | ${months}) = ${months})`];
}

/** The ways in which a row's period, packages or DDD match. A search of words has none, and so costs no more. */
export function rowValueSearch(search: string, yearColumn: string): Expression<SqlBool>[] {
  const packages = sumOfLevels('packages');
  const ddd = sql`case when source_rows.left_out is null
    then coalesce(${sumOfLevels('ddd')}, ${packages}) * source_rows.ddd_per_unit end`;
  return [
    ...isPeriod(search, yearColumn),
    ...isFigure(packages, search),
    ...isFigure(ddd, search, true),
  ];
}
