import type { Language } from '@amc-portal/shared-sdk/contract';
import { iso31661 } from 'iso-3166';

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
