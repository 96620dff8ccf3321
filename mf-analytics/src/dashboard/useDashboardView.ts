import { useCountryChoice, useViewState } from '@amc-portal/shared-sdk/ui';
import type { CountryWithData } from './api';

export const NARROWINGS = ['scope', 'sector', 'level'] as const;
/** These name something of one country, and so do not outlast a change of country. */
export const NO_PLACE = { province: undefined, source: undefined };
export type Narrowing = Partial<
  Record<(typeof NARROWINGS)[number] | keyof typeof NO_PLACE, string>
>;

export interface DashboardView extends Narrowing {
  country: string | undefined;
  year: number | undefined;
  /** The country's years with figures, newest first. */
  years: number[];
  mayShowCountry: (country: string) => boolean;
  showCountry: (country: string) => void;
  showYear: (year: number | undefined) => void;
  narrow: (narrowing: Narrowing) => void;
}

/** The view in the address, or else the user's country and its latest year. */
export function useDashboardView(loaded?: CountryWithData[]): DashboardView {
  const [view, changeView] = useViewState('country', 'year', ...NARROWINGS, 'province', 'source');
  const countries = loaded ?? [];
  const choice = useCountryChoice(view.country);
  // A link may lead staff to another country, of which they see the approved years.
  const linked = countries.find(({ iso3 }) => iso3 === view.country?.toUpperCase())?.iso3;
  const country = linked ?? choice.country ?? (choice.isFixed ? undefined : countries[0]?.iso3);
  const years = (countries.find(({ iso3 }) => iso3 === country)?.years ?? []).toSorted(
    (a, b) => b - a,
  );
  return {
    ...view,
    country,
    year: /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : years[0],
    years,
    mayShowCountry: (wanted) => !loaded || wanted === linked,
    showCountry: (next) => changeView({ country: next, year: undefined, ...NO_PLACE }),
    showYear: (year) => changeView({ country, year }),
    narrow: changeView,
  };
}
