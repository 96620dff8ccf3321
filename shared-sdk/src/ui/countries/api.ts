import type { Reply } from '../../contract';
import type { IsoCountry } from '../../contract/countries';
import { useApiQuery } from '../../index';
import type { QueryLike } from '../states/QueryStates';

/** `portal` is the countries that were added here; `iso` is every country. */
export type CountrySource = 'portal' | 'iso';

// More than there are ISO countries.
const PAGE_SIZE = 500;
/** How long another user's renaming can go unseen. */
const NAMES_KEPT_MS = 5 * 60_000;

type CountriesQuery = QueryLike<{ results: IsoCountry[] }>;

function useIsoCountries(): QueryLike<Reply<'GET auth/iso-country-list/'>> {
  return useApiQuery('GET auth/iso-country-list/', {}, { staleTime: NAMES_KEPT_MS });
}

export function useCountries(source: CountrySource): CountriesQuery {
  const iso = useIsoCountries();
  const portal = useApiQuery(
    'GET auth/country-list/',
    { query: { page_size: PAGE_SIZE } },
    { enabled: source === 'portal' },
  );
  return source === 'iso' ? iso : portal;
}

/** Names countries as the server does, in the user's language. A code stands in until its name is known. */
export function useCountryNames(): (iso3: string) => string {
  const countries = useIsoCountries().data?.results;
  return (iso3) => countries?.find((item) => item.iso3 === iso3)?.local_name ?? iso3;
}

export function useCountryName(iso3 = ''): string {
  return useCountryNames()(iso3);
}
