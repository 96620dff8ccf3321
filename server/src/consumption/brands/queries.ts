import type { Brand } from '@amc-portal/amc-core';
import type { BrandFilters, BrandRecord } from '@amc-portal/shared-sdk/contract';
import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import { matchesShape, namedInFull, codeNames, readCountryNames } from '../../platform';
import type { Actor, Bit, Queries, Schema, SearchShape } from '../../platform';

declare module '../../platform/database/schema' {
  interface Schema {
    /** `scope` and `substance` are how the ingredients were read when they were stored, for the list. */
    brands: Pick<BrandRecord, 'country' | 'name' | 'ingredients' | 'scope' | 'substance'> & {
      id: Generated<number>;
      is_corrected: Bit;
      version: Generated<number>;
    };
  }
}

export type StoredBrand = Selectable<Schema['brands']>;

export function toRecord(stored: StoredBrand): BrandRecord {
  return { ...stored, is_corrected: stored.is_corrected === 1 };
}

export async function brandCodes(
  db: Queries,
  actor: Actor,
  { search = '' }: BrandFilters,
): Promise<SearchShape['named']> {
  return {
    country: namedInFull(await readCountryNames(db, actor.language), search),
    scope: namedInFull(codeNames('brand_scope', actor.language), search),
  };
}

/** The list and "delete all" share this, so that what goes is what was shown. Null is every country. */
export function matchingBrands(
  db: Queries,
  country: string | null,
  { scope, search }: BrandFilters = {},
  named: SearchShape['named'] = {},
): SelectQueryBuilder<Schema, 'brands', object> {
  let brands = db.selectFrom('brands');
  if (country) brands = brands.where('country', '=', country);
  if (scope) brands = brands.where('scope', '=', scope);
  if (search)
    brands = brands.where(
      matchesShape({ search: ['name', 'ingredients', 'substance'], named }, search),
    );
  return brands;
}

const remembered = new WeakMap<Queries, { stamp: string; brands: readonly Brand[] }>();

/** The same array comes back until a brand changes, so the label reader indexes a register once. */
export async function readBrands(db: Queries, country: string): Promise<readonly Brand[]> {
  const state = await matchingBrands(db, country)
    .select(({ fn }) => [
      fn.countAll().as('count'),
      fn.max('id').as('last'),
      fn.sum('version').as('versions'),
    ])
    .executeTakeFirstOrThrow();
  const stamp = [country, ...Object.values(state)].join();
  const known = remembered.get(db);
  if (known?.stamp === stamp) return known.brands;
  const brands = await matchingBrands(db, country)
    .select(['name', 'ingredients'])
    .orderBy('id')
    .execute();
  remembered.set(db, { stamp, brands });
  return brands;
}
