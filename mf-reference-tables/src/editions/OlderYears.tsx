import {
  CountryName,
  EmptyState,
  HeadlineDid,
  PagedTable,
  RecalculateButton,
  StatusTag,
  Term,
  useCountryNames,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useOlderYears } from './api';

export function OlderYears(): ReactElement {
  const t = useTexts();
  const nameOf = useCountryNames();
  const view = useListView([], 'years_');
  return (
    <PagedTable
      label={t('editions.older')}
      view={view}
      query={useOlderYears(view)}
      nameOf={({ country, year }) => `${nameOf(country)} ${year}`}
      empty={<EmptyState title={t('editions.noneOlder')} />}
      columns={[
        {
          key: 'country',
          title: t('fields.country'),
          isSortable: true,
          render: ({ country }) => <CountryName iso3={country} />,
        },
        { key: 'year', title: t('fields.year'), isSortable: true },
        {
          key: 'status',
          title: t('editions.state'),
          render: ({ status }) => <StatusTag status={status} />,
        },
        {
          key: 'cause',
          title: t('editions.cause'),
          render: ({ is_older_edition, is_outdated, edition_id: id }) => (
            <>
              {is_older_edition && <div>{t('editions.onOlder', { id })}</div>}
              {is_outdated && <div>{t('editions.outdated')}</div>}
            </>
          ),
        },
        {
          key: 'did',
          title: <Term name="did" />,
          isNumeric: true,
          render: ({ figures }) => <HeadlineDid figures={figures} />,
        },
        {
          key: 'step',
          title: t('review.what'),
          isNumeric: true,
          isPinned: true,
          render: ({ country, year }) => <RecalculateButton country={country} year={year} />,
        },
      ]}
    />
  );
}
