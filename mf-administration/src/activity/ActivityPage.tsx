import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { ActivityRecord } from '@amc-portal/shared-sdk/contract';
import {
  CountryName,
  EmptyState,
  Page,
  PagedTable,
  useListView,
  type ListColumn,
} from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { FILTERS, useEntries, useExport } from './api';
import { EntryDialog } from './EntryDialog';
import { EntryFilters } from './EntryFilters';
import { useTexts } from './texts';

export function ActivityPage(): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const can = useCan();
  const view = useListView(FILTERS);
  const entries = useEntries(view);
  const exporting = useExport(view);
  const [opened, setOpened] = useState<ActivityRecord>();

  const columns: ListColumn<ActivityRecord>[] = [
    {
      key: 'created_at',
      title: t('when'),
      minWidth: 180,
      render: (row) => format.dateTime(row.created_at),
    },
    { key: 'user', title: t('user'), render: (row) => row.author },
    {
      key: 'kind',
      title: t('event'),
      minWidth: 260,
      render: (row) => row.sentence,
    },
    {
      key: 'country',
      title: t('country'),
      render: ({ country }) => (country ? <CountryName iso3={country} /> : '–'),
    },
  ];

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={
        <Button type="primary" loading={exporting.isPending} onClick={() => exporting.mutate()}>
          {t('export')}
        </Button>
      }
    >
      <PagedTable
        label={t('title')}
        view={view}
        query={entries}
        columns={columns
          .filter(({ key }) => key !== 'country' || can('all_countries'))
          .map((column) => ({ ...column, isSortable: true }))}
        nameOf={({ sentence }) => sentence}
        empty={<EmptyState title={t('empty')} />}
        filters={<EntryFilters view={view} />}
        actionsOf={(row) => [{ label: t('details'), onClick: () => setOpened(row) }]}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
