import type { Language } from '@amc-portal/shared-sdk/contract';
import { ISO_COUNTRIES } from './isoCountries';

const ISO2_CODES = new Map(ISO_COUNTRIES.map(({ iso3, iso2 }) => [iso3, iso2]));
const namers = new Map<Language, Intl.DisplayNames>();

/** English keeps the name that the portal has stored. Other languages take Unicode's. */
export function localName(iso3: string, storedName: string, language: Language): string {
  const iso2 = ISO2_CODES.get(iso3);
  if (language === 'en' || !iso2) return storedName;
  const namer =
    namers.get(language) ?? new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  namers.set(language, namer);
  return namer.of(iso2) ?? storedName;
}
