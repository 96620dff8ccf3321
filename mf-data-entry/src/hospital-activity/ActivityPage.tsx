import { useApiQuery, useCan, useHasPage } from '@amc-portal/shared-sdk';
import {
  CountrySelect,
  EmptyState,
  Field,
  LinkButton,
  Page,
  QueryStates,
  SEARCH_BY_LABEL,
  useCountryChoice,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Flex, Select } from 'antd';
import { useState, type ReactElement } from 'react';
import { ActivityGrid, type Edits } from './ActivityGrid';
import { ActivityUpload } from './ActivityUpload';
import { useTexts } from './texts';

const SOURCES_PAGE = '/data-entry/sources';
const YEARS_OFFERED = 15;

export function ActivityPage(): ReactElement {
  const t = useTexts();
  const mayWrite = useCan()('add_glassproductdata', 'add_glassformproductdata', 'own_hospital');
  const hasSourcesPage = useHasPage(SOURCES_PAGE);
  const [view, changeView] = useViewState('country', 'year', 'source');
  const { country, isFixed } = useCountryChoice(view.country);
  const thisYear = new Date().getFullYear();
  const year = Number(view.year) || thisYear;
  const activity = useApiQuery(
    'GET sources/activity/',
    { query: { country: country ?? '', year } },
    { enabled: Boolean(country) },
  );
  const hospitals = activity.data?.results ?? [];
  const hospital = hospitals.find(({ source }) => source === view.source) ?? hospitals[0];
  // What is typed belongs to one hospital and year, even if Back leaves them.
  const [typed, setTyped] = useState<Record<string, Edits>>({});
  const gridKey = `${country} ${year} ${hospital?.source}`;
  const edits = typed[gridKey] ?? {};
  const disabled = Object.keys(edits).length > 0;

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Flex wrap gap={12}>
        {!isFixed && (
          <Field label={t('country')} width={220}>
            {(id) => (
              <CountrySelect
                id={id}
                value={country}
                onChange={(chosen) => changeView({ country: chosen, source: undefined })}
              />
            )}
          </Field>
        )}
        <Field label={t('year')} width={120}>
          {(id) => (
            <Select
              id={id}
              value={year}
              disabled={disabled}
              options={Array.from({ length: YEARS_OFFERED }, (_, back) => ({
                value: thisYear - back,
              }))}
              onChange={(chosen) => changeView({ year: chosen })}
            />
          )}
        </Field>
        {hospitals.length > 1 && (
          <Field label={t('hospital')} width={280}>
            {(id) => (
              <Select
                id={id}
                showSearch={SEARCH_BY_LABEL}
                value={hospital?.source}
                disabled={disabled}
                options={hospitals.map(({ source }) => ({ value: source }))}
                onChange={(source) => changeView({ source })}
              />
            )}
          </Field>
        )}
      </Flex>
      {country ? (
        <>
          <QueryStates query={activity}>
            {() =>
              hospital ? (
                <ActivityGrid
                  key={gridKey}
                  {...{ country, year, edits, mayWrite }}
                  source={hospital.source || '-'}
                  stored={hospital.periods}
                  onEdit={(next) => setTyped({ ...typed, [gridKey]: next })}
                />
              ) : (
                <EmptyState
                  title={t('empty')}
                  description={t('emptyText')}
                  actions={
                    hasSourcesPage && (
                      <LinkButton to={`${SOURCES_PAGE}?country=${country}`}>
                        {t('sources')}
                      </LinkButton>
                    )
                  }
                />
              )
            }
          </QueryStates>
          {mayWrite && <ActivityUpload key={country} country={country} />}
        </>
      ) : (
        <EmptyState title={t('chooseCountry')} />
      )}
    </Page>
  );
}
