import {
  CountryFilter,
  FilterSelect,
  useCountryChoice,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import type { UploadView } from './api';
import { useTexts } from './texts';

export function CountryYearFilters({ view }: { view: UploadView }): ReactElement {
  const t = useTexts();
  const { country } = useCountryChoice(view.filters.country);
  const years = useYearOptions('reported', country, view.filters.year);
  return (
    <>
      <CountryFilter view={view} />
      <FilterSelect
        label={t('year')}
        placeholder={t('allYears')}
        width={120}
        value={view.filters.year}
        options={years}
        onChange={(year) => view.change({ year })}
      />
    </>
  );
}
