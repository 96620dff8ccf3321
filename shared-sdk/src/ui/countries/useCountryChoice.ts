import { useCan, useProfile } from '../../index';

interface CountryChoice {
  country: string | undefined;
  /** Staff work on their own country, whatever the address says. */
  isFixed: boolean;
}

/** The country that a page works on: the wanted one if the user may choose, else their own. */
export function useCountryChoice(wanted: string | undefined): CountryChoice {
  const ownCountry = useProfile()?.country ?? undefined;
  const can = useCan();
  const isFixed = !can('all_countries');
  return { country: isFixed ? ownCountry : (wanted?.toUpperCase() ?? ownCountry), isFixed };
}
