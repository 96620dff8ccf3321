import { LinkButton, Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { ToDo } from '../overview/ToDo';
import { useCountriesWithData } from './api';
import { CountryFigures } from './CountryFigures';
import { DashboardFilters } from './DashboardFilters';
import { NoFiguresYet } from './NoFiguresYet';
import { useTexts } from './texts';
import { UploadButton } from './UploadButton';
import { addressOf } from './useChartContext';
import { useDashboardView } from './useDashboardView';

export function CountryDashboard(): ReactElement {
  const t = useTexts();
  const countries = useCountriesWithData();
  const view = useDashboardView(countries.data);
  const { country, year, years, scope, sector, level, province, source } = view;
  const narrowing = { scope, sector, level, province, source };
  const hasFigures = country !== undefined && year !== undefined && years.length > 0;
  const actions = hasFigures && (
    <Flex wrap gap={8}>
      {years.includes(year) && (
        <>
          <LinkButton to={addressOf('/explanation', { country, year, ...narrowing })}>
            {t('explain')}
          </LinkButton>
          <LinkButton to={`/report?country=${country}&year=${year}`}>{t('report')}</LinkButton>
        </>
      )}
      <UploadButton country={country}>{t('upload')}</UploadButton>
    </Flex>
  );

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={actions}
      mayShowCountry={view.mayShowCountry}
    >
      {country && <ToDo country={country} />}
      <QueryStates query={countries}>
        {() => (
          <>
            {country && <DashboardFilters view={view} hasPlaces />}
            {hasFigures ? (
              <CountryFigures
                view={{ country, year, ...narrowing }}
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
