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
import { useForgetMappings, useSavedMappings } from './api';
import { MappingFacts } from './MappingFacts';
import { useTexts } from './texts';

export function SavedMappings(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const view = useListView(['country']);
  const { isFixed } = useCountryChoice(view.filters.country);
  const mappings = useSavedMappings(view);
  const forget = useForgetMappings();

  return (
    <PagedTable
      label={t('saved.title')}
      view={view}
      query={mappings}
      nameOf={({ file_name }) => file_name}
      empty={<EmptyState title={t('saved.empty')} description={t('saved.emptyText')} />}
      filters={<CountryFilter view={view} />}
      columns={[
        { key: 'file_name', title: t('saved.file'), minWidth: 160 },
        ...(isFixed
          ? []
          : [
              {
                key: 'country',
                title: t('fields.COUNTRY'),
                render: (row: { country: string }) => <CountryName iso3={row.country} />,
              },
            ]),
        {
          key: 'mapping',
          title: t('saved.mapping'),
          minWidth: 320,
          render: ({ mapping }) => <MappingFacts mapping={mapping} />,
        },
        {
          key: 'updated_at',
          title: t('saved.used'),
          minWidth: 130,
          render: (row) => format.date(row.updated_at),
        },
      ]}
      onDelete={
        can('delete_glassproductdata') ? (ids) => forget.mutateAsync({ body: { ids } }) : undefined
      }
      deleteNote={t('saved.deleteNote')}
    />
  );
}
