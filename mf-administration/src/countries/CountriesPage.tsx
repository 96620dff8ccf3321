import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Country } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  EmptyState,
  Page,
  PagedTable,
  useCountryNames,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { useCountries, useCountryChange } from './api';
import { AddCountryDialog, EditCountryDialog } from './CountryDialogs';
import { useTexts } from './texts';

export function CountriesPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const nameOf = useCountryNames();
  const view = useListView();
  const [isAdding, setIsAdding] = useState(false);
  const [editedId, setEditedId] = useState<number>();
  const [doomed, setDoomed] = useState<Country>();
  const remove = useCountryChange('DELETE auth/country-delete/{id}/');
  const isGlobal = can('all_countries');
  const addButton = isGlobal && can('add_country') && (
    <Button type="primary" onClick={() => setIsAdding(true)}>
      {t('add')}
    </Button>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')} action={addButton}>
      <PagedTable
        label={t('title')}
        view={view}
        query={useCountries(view)}
        nameOf={({ iso3 }) => nameOf(iso3)}
        empty={<EmptyState title={t('empty')} actions={addButton} />}
        columns={[
          {
            key: 'name',
            title: t('name'),
            isSortable: true,
            minWidth: 160,
            render: ({ flag, iso3 }) => (
              <Flex gap={8} align="center">
                <img src={flag} alt="" width={24} height={16} />
                {nameOf(iso3)}
              </Flex>
            ),
          },
          { key: 'iso3', title: t('code'), isSortable: true },
          ...(['latitude', 'longitude'] as const).map((key) => ({
            key,
            title: t(key),
            isSortable: true,
            isNumeric: true,
            render: (country: Country) => format.number(country[key]),
          })),
        ]}
        actionsOf={(country) => [
          isGlobal &&
            can('change_country') && { label: t('edit'), onClick: () => setEditedId(country.id) },
          isGlobal &&
            can('delete_country') && {
              label: t('delete'),
              isDestructive: true,
              onClick: () => setDoomed(country),
            },
        ]}
      />
      {isAdding && <AddCountryDialog onClose={() => setIsAdding(false)} />}
      {editedId !== undefined && (
        <EditCountryDialog id={editedId} onClose={() => setEditedId(undefined)} />
      )}
      {doomed && (
        <ConfirmDialog
          title={t('deleteTitle', { name: nameOf(doomed.iso3) })}
          confirmLabel={t('delete')}
          onConfirm={() => remove.mutateAsync({ params: { id: doomed.id } })}
          onClose={() => setDoomed(undefined)}
        >
          {t('deleteText')}
        </ConfirmDialog>
      )}
    </Page>
  );
}
