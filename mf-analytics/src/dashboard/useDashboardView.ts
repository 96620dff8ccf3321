import { useCountryChoice, useViewState } from '@amc-portal/shared-sdk/ui';
import type { CountryWithData } from './api';

export interface DashboardView {
  country: string | undefined;
  year: number | undefined;
  /** The country's years with figures, newest first. */
  years: number[];
  showCountry: (country: string) => void;
  showYear: (year: number | undefined) => void;
}

/** The country and year in the address, or else the user's country and its latest year. */
export function useDashboardView(countries: CountryWithData[] = []): DashboardView {
  const [view, changeView] = useViewState('country', 'year');
  const choice = useCountryChoice(view.country);
  const country = choice.isFixed ? choice.country : (choice.country ?? countries[0]?.iso3);
  const years = (countries.find(({ iso3 }) => iso3 === country)?.years ?? []).toSorted(
    (a, b) => b - a,
  );
  return {
    country,
    year: /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : years[0],
    years,
    showCountry: (next) => changeView({ country: next, year: undefined }),
    showYear: (year) => changeView({ country, year }),
  };
}
