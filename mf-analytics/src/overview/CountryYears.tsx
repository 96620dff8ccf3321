import { useCountryName } from '@amc-portal/shared-sdk/ui';
import { useTexts } from './texts';

export function CountryYears({ country, years }: { country: string; years: number[] }): string {
  const t = useTexts();
  const span = [...new Set([Math.min(...years), Math.max(...years)])].join('–');
  return t('countryYears', { country: useCountryName(country), years: span });
}
