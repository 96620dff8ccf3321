import { useApiQuery, useCan, useHasPage } from '@amc-portal/shared-sdk';
import {
  CountrySelect,
  EmptyState,
  Field,
  FilterSelect,
  LinkButton,
  Page,
  QueryStates,
  useCountryChoice,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Flex, Select } from 'antd';
import type { ReactElement } from 'react';
import { HospitalCharts } from './HospitalCharts';
import { RateTiles, SideBySide, BesideOthers } from './RateTables';
import { useTexts } from './texts';

const ACTIVITY_PAGE = '/data-entry/hospital-activity';
const SOURCES_PAGE = '/data-entry/sources';

export function HospitalsPage(): ReactElement {
  const t = useTexts();
  const isLimited = useCan()('own_hospital');
  const [view, changeView] = useViewState('country', 'year', 'source');
  const { country, isFixed } = useCountryChoice(view.country);
  const source = isLimited ? undefined : view.source;
  const query = { input_country: country, reporting_year: view.year };
  const all = useApiQuery(
    'GET aggregate-data/hospitals/',
    { query },
    { enabled: Boolean(country) },
  );
  const one = useApiQuery(
    'GET aggregate-data/hospitals/',
    { query: { ...query, reporting_year: all.data?.year ?? undefined, source } },
    { enabled: Boolean(source && all.data) },
  );
  const year = all.data?.year ?? undefined;
  const hasActivityPage = useHasPage(ACTIVITY_PAGE);
  const hasSourcesPage = useHasPage(SOURCES_PAGE);
  const address = new URLSearchParams({
    country: country ?? '',
    year: `${year ?? ''}`,
    source: source ?? '',
  });

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={
        hasActivityPage && (
          <LinkButton to={`${ACTIVITY_PAGE}?${address}`}>{t('enterActivity')}</LinkButton>
        )
      }
    >
      <Flex wrap gap={12}>
        {!isFixed && (
          <Field label={t('country')} width={220}>
            {(id) => (
              <CountrySelect
                id={id}
                value={country}
                onChange={(chosen) =>
                  changeView({ country: chosen, year: undefined, source: undefined })
                }
              />
            )}
          </Field>
        )}
        {year && (
          <Field label={t('year')} width={120}>
            {(id) => (
              <Select
                id={id}
                value={year}
                options={all.data?.years.map((value) => ({ value, label: String(value) }))}
                onChange={(chosen) => changeView({ year: chosen })}
              />
            )}
          </Field>
        )}
        {year && !isLimited && (
          <FilterSelect
            label={t('hospital')}
            placeholder={t('all')}
            width={280}
            value={source}
            options={(all.data?.results ?? []).map(({ source: name }) => ({
              value: name || '-',
              label: name || '-',
            }))}
            onChange={(chosen) => changeView({ source: chosen })}
          />
        )}
      </Flex>
      {country ? (
        <QueryStates
          query={source && all.data ? one : all}
          isEmpty={({ results }) => results.length === 0}
          empty={
            <EmptyState
              title={t('empty')}
              description={t('emptyText')}
              actions={
                hasSourcesPage && (
                  <LinkButton to={`${SOURCES_PAGE}?country=${country}`}>{t('sources')}</LinkButton>
                )
              }
            />
          }
        >
          {(figures) => {
            const own = source || isLimited ? figures.results[0] : undefined;
            const headline = own ?? figures.total;
            return (
              <>
                {headline && <RateTiles figures={figures} rates={headline} />}
                {own ? (
                  <BesideOthers figures={figures} rates={own} />
                ) : (
                  <SideBySide figures={figures} country={country} />
                )}
                <HospitalCharts figures={figures} own={own} />
              </>
            );
          }}
        </QueryStates>
      ) : (
        <EmptyState title={t('chooseCountry')} />
      )}
    </Page>
  );
}
