import { useSearchParams } from 'react-router-dom';
import { useCan, useProfile } from '../../index';

/** The country in the address, if it is not the user's own and the page may not show it to them. */
export function useRefusedCountry(mayShow?: (iso3: string) => boolean): string | undefined {
  const [params] = useSearchParams();
  const profile = useProfile();
  if (useCan()('all_countries') || !profile) return undefined;
  // A second list on a page has a prefix to its keys.
  return [...params]
    .flatMap(([key, value]) => (/(^|_)country$/.test(key) ? value.trim().toUpperCase() : []))
    .find((iso3) => iso3 !== '' && iso3 !== profile.country && !mayShow?.(iso3));
}
