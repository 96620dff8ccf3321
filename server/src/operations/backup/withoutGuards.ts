import { sql } from 'kysely';
import { isPostgres } from '../../platform';
import type { Transaction } from '../../platform';

interface Guard {
  lift: string;
  restore: string;
}

// As pg_restore does it. It needs no superuser, unlike turning the checks off.
const POSTGRES_GUARDS = sql<Guard>`
  select
    format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
    format('alter table %s add constraint %I %s',
      conrelid::regclass, conname, pg_get_constraintdef(oid)) as restore
  from pg_constraint where contype = 'f' and pg_table_is_visible(conrelid)
  union all
  select
    format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
    format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
  from pg_trigger where not tgisinternal and pg_table_is_visible(tgrelid)`;

const SQLITE_GUARDS = sql<Guard>`
  select format('drop trigger "%w"', name) as lift, sql as restore
  from sqlite_master where type = 'trigger' order by rowid`;

/**
 * Lets rows arrive in any order, with no trigger acting on them a second time. Every trigger is
 * back, and every reference is checked, before the transaction commits.
 */
export async function withoutGuards<Result>(
  trx: Transaction,
  load: () => Promise<Result>,
): Promise<Result> {
  const { rows: guards } = await (isPostgres(trx) ? POSTGRES_GUARDS : SQLITE_GUARDS).execute(trx);
  if (!isPostgres(trx)) await sql`pragma defer_foreign_keys = on`.execute(trx);
  for (const { lift } of guards) await sql.raw(lift).execute(trx);
  const result = await load();
  for (const { restore } of guards) await sql.raw(restore).execute(trx);
  return result;
}
