import type { Language } from '@amc-portal/shared-sdk/contract';
import { iso31661 } from 'iso-3166';
import type { Queries } from '../database/database';
import type { Names } from '../database/search';

/** ISO assigns it no code. WHO's workbook and the World Bank use this one. */
const KOSOVO = { alpha2: 'XK', alpha3: 'XKX', name: 'Kosovo' };

export const ISO_ENTRIES: readonly (typeof KOSOVO)[] = [...iso31661, KOSOVO];

const ISO2_BY_NAME = new Map(ISO_ENTRIES.map(({ name, alpha2 }) => [name, alpha2]));
const namers = new Map<Language, Intl.DisplayNames>();

/**
 * English keeps ISO's name, and other languages take Unicode's. A name that an administrator gave
 * is none of ISO's, so it holds in every language.
 */
export function localName(storedName: string, language: Language): string {
  const iso2 = ISO2_BY_NAME.get(storedName);
  if (language === 'en' || !iso2) return storedName;
  const namer =
    namers.get(language) ?? new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  namers.set(language, namer);
  return namer.of(iso2) ?? storedName;
}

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
