import type { Overview, YearState } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { hasData } from '../../consumption';
import { can, listedCountry } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { readRecent } from './readRecent';

const COUNT = sql<number>`count(*)`.as('count');

function within(country: string | null, column = 'country'): RawBuilder<SqlBool> {
  return country ? sql`${sql.ref(column)} = ${country}` : sql`1 = 1`;
}

async function countOf(query: { execute(): Promise<{ count: number }[]> }): Promise<number> {
  const [found] = await query.execute();
  return Number(found?.count ?? 0);
}

async function readStates(db: Queries, country: string | null): Promise<YearState[]> {
  const stored = db.selectFrom('submissions').selectAll().where(hasData).where(within(country));
  return (await stored.orderBy('country').orderBy('year').execute()).map((one) => ({
    ...one,
    is_reopen_requested: one.is_reopen_requested === 1,
    has_example_data: one.has_example_data === 1,
  }));
}

export async function readOverview(db: Queries, actor: Actor): Promise<Overview> {
  const country = listedCountry(actor);
  const submissions = await readStates(db, country);
  const countries = db.selectFrom('countries').select(COUNT).where(within(country, 'iso3'));
  const users = db.selectFrom('users').select(COUNT).where(within(country));
  const requests = db.selectFrom('access_requests').select(COUNT).where(within(country));
  const rows = db
    .selectFrom('summary_lines')
    .innerJoin('submissions', 'submissions.id', 'summary_lines.submission_id')
    .select(sql<number>`sum(row_count)`.as('count'))
    .where(within(country));
  return {
    counts: {
      countries: await countOf(countries),
      countries_with_data: new Set(submissions.map((one) => one.country)).size,
      submissions: submissions.length,
      approved: submissions.filter(({ status }) => status === 'approved').length,
      rows: await countOf(rows),
      left_out: await countOf(rows.where('left_out', 'is not', null)),
      users: can(actor, 'view_user') ? await countOf(users.where('is_active', '=', 1)) : null,
      access_requests: can(actor, 'add_user') ? await countOf(requests) : null,
    },
    submissions,
    recent: await readRecent(db, country),
  };
}
