import { Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useCountriesWithData } from './api';
import { CountryFigures } from './CountryFigures';
import { DashboardFilters } from './DashboardFilters';
import { NoFiguresYet } from './NoFiguresYet';
import { useTexts } from './texts';
import { UploadButton } from './UploadButton';
import { useDashboardView } from './useDashboardView';

export function DashboardPage(): ReactElement {
  const t = useTexts();
  const countries = useCountriesWithData();
  const view = useDashboardView(countries.data);
  const { country, year, years } = view;
  const hasFigures = country !== undefined && year !== undefined && years.length > 0;

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={hasFigures && <UploadButton country={country}>{t('upload')}</UploadButton>}
    >
      <QueryStates query={countries}>
        {() => (
          <>
            {country && <DashboardFilters view={view} />}
            {hasFigures ? (
              <CountryFigures
                country={country}
                year={year}
                years={years}
                onYearChange={view.showYear}
              />
            ) : (
              <NoFiguresYet country={country} />
            )}
          </>
        )}
      </QueryStates>
    </Page>
  );
}
