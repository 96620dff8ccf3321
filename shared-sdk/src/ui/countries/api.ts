import type { IsoCountry } from '../../contract/countries';
import { useApiQuery, useFormat } from '../../index';
import type { QueryLike } from '../states/QueryStates';

/** `portal` is the countries that were added here; `iso` is every country. */
export type CountrySource = 'portal' | 'iso';

// More than there are ISO countries.
const PAGE_SIZE = 500;

type CountriesQuery = QueryLike<{ results: IsoCountry[] }>;

function useIsoCountries(): CountriesQuery {
  return useApiQuery('GET auth/iso-country-list/', {}, { staleTime: 'static' });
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

/** A country's name in the user's language. Its code stands in until the name is known. */
export function useCountryName(iso3 = ''): string {
  const format = useFormat();
  const country = useIsoCountries().data?.results.find((item) => item.iso3 === iso3);
  return format.countryName(country?.iso2, country?.name ?? iso3);
}
