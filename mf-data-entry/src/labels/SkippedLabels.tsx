import { useCan, useFormat } from '@amc-portal/shared-sdk';
import {
  CountryFilter,
  CountryName,
  EmptyState,
  PagedTable,
  useCountryChoice,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useSkippedLabels, useUnskipLabels } from './api';
import { useTexts } from './texts';

export function SkippedLabels(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const view = useListView(['country']);
  const { isFixed } = useCountryChoice(view.filters.country);
  const labels = useSkippedLabels(view);
  const unskip = useUnskipLabels();

  return (
    <PagedTable
      label={t('skipped.title')}
      view={view}
      query={labels}
      nameOf={({ label }) => label}
      empty={<EmptyState title={t('skipped.empty')} description={t('skipped.emptyText')} />}
      filters={<CountryFilter view={view} />}
      columns={[
        { key: 'label', title: t('skipped.label'), minWidth: 220 },
        ...(isFixed
          ? []
          : [
              {
                key: 'country',
                title: t('skipped.country'),
                render: (row: { country: string }) => <CountryName iso3={row.country} />,
              },
            ]),
        {
          key: 'created_at',
          title: t('skipped.since'),
          render: (row) => format.date(row.created_at),
        },
      ]}
      onDelete={
        can('delete_glassdatamanagement')
          ? (ids) => unskip.mutateAsync({ body: { ids } })
          : undefined
      }
      deleteNote={t('skipped.deleteNote')}
    />
  );
}
