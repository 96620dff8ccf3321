import { useCountryName } from './api';

export function CountryName({ iso3 }: { iso3: string }): string {
  return useCountryName(iso3);
}
