import {
  EmptyState,
  Field,
  LinkButton,
  Page,
  QueryStates,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Card, Select } from 'antd';
import type { ReactElement } from 'react';
import { useCountriesWithData, type CountryYear } from '../dashboard/api';
import { DashboardFilters } from '../dashboard/DashboardFilters';
import { NoFiguresYet } from '../dashboard/NoFiguresYet';
import { UploadButton } from '../dashboard/UploadButton';
import { addressOf } from '../dashboard/useChartContext';
import { NO_PLACE, useDashboardView } from '../dashboard/useDashboardView';
import { AccessCard } from './AccessCard';
import { Breakdown } from './Breakdown';
import { Change } from './Change';

import { useTexts } from './texts';
import { YearsNote } from './YearsNote';

function NoEarlierYear({ country, year }: CountryYear): ReactElement {
  const t = useTexts();
  return (
    <Card>
      <EmptyState
        title={t('empty.title', { year })}
        description={t('empty.description')}
        actions={<UploadButton country={country}>{t('empty.upload')}</UploadButton>}
      />
    </Card>
  );
}

export function ExplanationPage(): ReactElement {
  const t = useTexts();
  const countries = useCountriesWithData();
  const filters = useDashboardView(countries.data);
  const [{ from = '' }, changeView] = useViewState('country', 'year', 'from', 'province', 'source');
  const { country, year, years, scope, sector, level, province, source } = filters;
  const view = country &&
    year &&
    years.length > 0 && { country, year, scope, sector, level, province, source };
  const earlier = years.filter((one) => one < (year ?? 0));
  const fromYear = /^\d{4}$/.test(from) && Number(from) < (year ?? 0) ? Number(from) : earlier[0];

  const fromField = (
    <Field label={t('from')} width={110}>
      {(id) => (
        <Select
          id={id}
          value={fromYear}
          disabled={earlier.length === 0}
          options={earlier.map((value) => ({ value, label: String(value) }))}
          onChange={(next) => changeView({ country, year, from: next })}
        />
      )}
    </Field>
  );
  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      mayShowCountry={filters.mayShowCountry}
      action={view && <LinkButton to={addressOf('/', view)}>{t('back')}</LinkButton>}
    >
      <QueryStates query={countries}>
        {() => (
          <>
            {country && (
              <DashboardFilters
                view={{
                  ...filters,
                  showCountry: (next) =>
                    changeView({ country: next, year: undefined, from: undefined, ...NO_PLACE }),
                }}
                hasPlaces
                beforeYear={fromField}
                yearLabel={t('to')}
              />
            )}
            {!view && <NoFiguresYet country={country} />}
            {view && <YearsNote view={view} fromYear={fromYear} />}
            {view && fromYear === undefined && <NoEarlierYear {...view} />}
            {view && fromYear !== undefined && (
              <Change view={view} fromYear={fromYear}>
                {(explained) => <Breakdown explained={explained} />}
              </Change>
            )}
            {view && <AccessCard view={view} />}
          </>
        )}
      </QueryStates>
    </Page>
  );
}
