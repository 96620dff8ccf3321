import { useCan } from '@amc-portal/shared-sdk';
import type { Province } from '@amc-portal/shared-sdk/contract';
import {
  CountryFilter,
  CountryName,
  EmptyState,
  Page,
  PagedTable,
  useCountryChoice,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { useProvinceChange, useProvinces } from './api';
import { ProvinceDialog } from './ProvinceDialog';
import { useTexts } from './texts';

export function ProvincesPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const view = useListView(['country']);
  const { country } = useCountryChoice(view.filters.country);
  const [edited, setEdited] = useState<{ province?: Province }>();
  const remove = useProvinceChange('POST auth/province-delete/');
  const addButton = can('add_province') && (
    <Button type="primary" onClick={() => setEdited({})}>
      {t('add')}
    </Button>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')} action={addButton}>
      <PagedTable
        label={t('title')}
        view={view}
        query={useProvinces(view)}
        nameOf={({ name }) => name}
        empty={<EmptyState title={t('empty')} description={t('emptyText')} actions={addButton} />}
        filters={<CountryFilter view={view} />}
        columns={[
          { key: 'name', title: t('name'), isSortable: true, minWidth: 140 },
          { key: 'code', title: t('code'), isSortable: true },
          {
            key: 'country_name',
            title: t('country'),
            isSortable: true,
            render: (row) => <CountryName iso3={row.country} />,
          },
        ]}
        actionsOf={(province) => [
          can('change_province') && { label: t('edit'), onClick: () => setEdited({ province }) },
        ]}
        onDelete={
          can('delete_province') ? (ids) => remove.mutateAsync({ body: { ids } }) : undefined
        }
        deleteNote={t('deleteText')}
      />
      {edited && (
        <ProvinceDialog
          province={edited.province}
          country={country}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Page>
  );
}
