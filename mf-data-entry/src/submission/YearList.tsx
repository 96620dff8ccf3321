import { useFormat } from '@amc-portal/shared-sdk';
import {
  CountryFilter,
  CountryName,
  EmptyState,
  HeadlineDid,
  Page,
  PagedTable,
  Term,
  useCountryNames,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AddData } from './AddData';
import { useSubmissions } from './api';
import { StateTags } from './StateTags';
import { useTexts } from './texts';

export function YearList({ country }: { country: string | undefined }): ReactElement {
  const t = useTexts();
  const nameOf = useCountryNames();
  const format = useFormat();
  const view = useListView(['country']);
  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <PagedTable
        label={t('allYears')}
        view={view}
        query={useSubmissions(view, country)}
        nameOf={(row) => `${nameOf(row.country)} ${row.year}`}
        filters={<CountryFilter view={view} />}
        empty={
          <EmptyState
            title={t('list.empty')}
            description={t('list.emptyText')}
            actions={<AddData country={country} />}
          />
        }
        columns={[
          {
            key: 'year',
            title: t('list.year'),
            isSortable: true,
            render: (row) => (
              <Link to={`?country=${row.country}&year=${row.year}`}>{row.year}</Link>
            ),
          },
          {
            key: 'country',
            title: t('list.country'),
            isSortable: true,
            render: (row) => <CountryName iso3={row.country} />,
          },
          {
            key: 'status',
            title: t('list.status'),
            isSortable: true,
            render: (row) => <StateTags submission={row} />,
          },
          {
            key: 'rows',
            title: t('list.rows'),
            isNumeric: true,
            render: (row) => format.number(row.rows),
          },
          {
            key: 'did',
            title: <Term name="did" />,
            isNumeric: true,
            render: (row) => <HeadlineDid figures={row.figures} />,
          },
          {
            key: 'access',
            title: <Term name="access">{t('figures.access')}</Term>,
            isNumeric: true,
            render: (row) => format.share(row.figures.access_share),
          },
          {
            key: 'updated_at',
            title: t('list.updated'),
            isSortable: true,
            minWidth: 120,
            render: (row) => format.date(row.updated_at),
          },
        ]}
      />
    </Page>
  );
}
