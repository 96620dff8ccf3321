import type { Language } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../database/database';
import type { Names } from '../database/search';
import { ISO_ENTRIES, localName } from '../i18n/localName';

/** Every country's name by its code, whether or not it is on the portal. */
export async function readCountryNames(db: Queries, language: Language = 'en'): Promise<Names> {
  const stored = await db.selectFrom('countries').select(['iso3 as alpha3', 'name']).execute();
  return new Map(
    [...ISO_ENTRIES, ...stored].map(({ alpha3, name }) => [alpha3, localName(name, language)]),
  );
}

/** As it is stored. A message translates its `country` by itself. */
export async function readCountryName(db: Queries, iso3: string): Promise<string> {
  return (await readCountryNames(db)).get(iso3) ?? iso3;
}
