import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import {
  codeNames,
  codesNamed,
  contains,
  isNamed,
  namedInFull,
  readCountryNames,
} from '../../platform';
import type { Actor, Names, Queries } from '../../platform';
import { rowValueSearch } from '../ledger/rowValueSearch';

/** The rows whose label, product id or ATC code holds the search. */
export function productSearch(
  db: Queries,
  country: string | null,
  search: string,
): Expression<SqlBool> {
  const products = db
    .selectFrom('product_versions')
    .innerJoin('products', 'products.id', 'product_versions.registry_id')
    .select('product_versions.id')
    .$if(country !== null, (all) => all.where('products.country', '=', country))
    .where((has) => has.or([contains('label', search), contains('product_id', search)]));
  const atc = /^[a-z\d]+$/i.test(search) ? [`%${search.toUpperCase()}%`] : [];
  const ways = [
    sql`version_id in ${products}`,
    ...atc.map((code) => sql`source_rows.atc5 like ${code} or current_atc5 like ${code}`),
  ];
  return sql<SqlBool>`(${sql.join(ways, sql` or `)})`;
}

/**
 * What makes a row match, or null without a search. A year has far more rows than names, so text
 * is matched in the tables of names, and a row only compares ids and codes.
 */
export async function rowSearch(
  db: Queries,
  { language }: Actor,
  country: string | null,
  search: string | undefined,
): Promise<Expression<SqlBool> | null> {
  if (!search) return null;
  const sources = db.selectFrom('sources').select('id').where(contains('name', search));
  const deliveries = db.selectFrom('deliveries').select('id').where('source_id', 'in', sources);
  const provinces = db.selectFrom('provinces').select('id').where(contains('name', search));
  const isCalled = (column: string, names: Names): Expression<SqlBool> =>
    isNamed(sql.ref(column), namedInFull(names, search), search);
  const levels = codesNamed(namedInFull(codeNames('level', language), search), search);

  const ways = [
    productSearch(db, country, search),
    sql`delivery_id in ${deliveries}`,
    sql`source_rows.province_id in ${provinces}`,
    ...levels.map((level) => sql`levels like ${`%${level}%`}`),
    ...rowValueSearch(search, 'submissions.year'),
    isCalled('submissions.country', await readCountryNames(db, language)),
    isCalled('sector', codeNames('sector', language)),
    isCalled('source_rows.left_out', codeNames('cause', language)),
  ];
  return sql<SqlBool>`(${sql.join(ways, sql` or `)})`;
}
