import { useCan } from '@amc-portal/shared-sdk';
import {
  CountrySelect,
  EmptyState,
  Field,
  Page,
  useCountryChoice,
  useViewState,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import { Button, Card, Flex, Select } from 'antd';
import { useState, type ReactElement } from 'react';
import { AddSourceDialog } from './AddSourceDialog';
import { useLatestYear } from './api';
import { SourceList } from './SourceList';
import { useTexts } from './texts';
import { YearOfSources } from './year/YearOfSources';

export function SourcesPage(): ReactElement {
  const t = useTexts();
  const canAdd = useCan()('add_glassproductdata', 'add_glassformproductdata');
  const [view, changeView] = useViewState('country', 'year');
  const { country } = useCountryChoice(view.country);
  const latestYear = useLatestYear(country);
  const year = /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : latestYear;
  const years = useYearOptions('reported', country, year);
  const [isAdding, setIsAdding] = useState(false);
  const addButton = country && canAdd && (
    <Button type="primary" onClick={() => setIsAdding(true)}>
      {t('add')}
    </Button>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')} action={addButton}>
      <Card styles={{ body: { padding: 20 } }}>
        <Flex wrap gap={16}>
          <Field label={t('country')} width={280}>
            {(id) => (
              <CountrySelect
                id={id}
                value={country}
                onChange={(next) => changeView({ country: next })}
              />
            )}
          </Field>
          <Field label={t('year')} width={120}>
            {(id) => (
              <Select
                id={id}
                showSearch
                value={year?.toString()}
                options={years}
                onChange={(next) => changeView({ year: next })}
              />
            )}
          </Field>
        </Flex>
        {!country && <EmptyState title={t('needsCountry')} />}
      </Card>
      {country && year && <YearOfSources key={`${country} ${year}`} {...{ country, year }} />}
      {country && <SourceList key={country} country={country} addButton={addButton} />}
      {country && isAdding && (
        <AddSourceDialog hasContact country={country} onClose={() => setIsAdding(false)} />
      )}
    </Page>
  );
}
