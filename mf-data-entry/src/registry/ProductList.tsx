import { useCan, useHasPage } from '@amc-portal/shared-sdk';
import {
  ConfirmDialog,
  CountryFilter,
  CountryName,
  EmptyState,
  PagedTable,
  useCountryChoice,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { PackageDose } from '../products/ProductFacts';
import { REGISTRY_PATH, useProducts, useRegistryChange } from './api';
import { ImportProducts } from './ImportProducts';
import { useTexts } from './texts';

export function ProductList({ addButton }: { addButton: ReactNode }): ReactElement {
  const t = useTexts();
  const can = useCan();
  const navigate = useNavigate();
  const view = useListView(['country']);
  const products = useProducts(view);
  const { country, isFixed } = useCountryChoice(view.filters.country);
  const [open, setOpen] = useState<'import' | 'deleteAll'>();
  const remove = useRegistryChange('POST glass-data/delete/');
  const removeAll = useRegistryChange('DELETE glass-data/delete-all/');
  const hasForm = useHasPage(`${REGISTRY_PATH}/form`);
  const count = products.data?.count ?? 0;
  const mayDelete = can('delete_glassdatamanagement');
  const isOneCountry = isFixed || view.filters.country !== undefined;

  return (
    <>
      <PagedTable
        label={t('title')}
        view={view}
        query={products}
        nameOf={({ label }) => label}
        empty={<EmptyState title={t('empty')} description={t('emptyText')} actions={addButton} />}
        filters={<CountryFilter view={view} />}
        tools={
          <>
            {can('add_glassdatamanagement') && can('change_glassdatamanagement') && (
              <Button onClick={() => setOpen('import')}>{t('import')}</Button>
            )}
            {mayDelete && isOneCountry && count > 0 && (
              <Button danger onClick={() => setOpen('deleteAll')}>
                {t('deleteAll')}
              </Button>
            )}
          </>
        }
        columns={[
          { key: 'label', title: t('label'), isSortable: true, minWidth: 220 },
          { key: 'product_id', title: t('productId'), isSortable: true, minWidth: 110 },
          ...(isFixed
            ? []
            : [
                {
                  key: 'country',
                  title: t('country'),
                  isSortable: true,
                  render: (row: { country: string }) => <CountryName iso3={row.country} />,
                },
              ]),
          {
            key: 'atc5',
            title: t('substance'),
            isSortable: true,
            render: ({ atc5, substance }) => `${atc5} ${substance ?? ''}`,
          },
          { key: 'route', title: t('route') },
          {
            key: 'ddd_per_package',
            title: t('dose'),
            isNumeric: true,
            render: (product) => <PackageDose {...product} />,
          },
        ]}
        actionsOf={({ id }) => [
          hasForm && {
            label: t('details'),
            onClick: () => void navigate(`${REGISTRY_PATH}/details/${id}`),
          },
          hasForm &&
            can('change_glassdatamanagement') && {
              label: t('edit'),
              onClick: () => void navigate(`${REGISTRY_PATH}/form?id=${id}`),
            },
        ]}
        onDelete={mayDelete ? (ids) => remove.mutateAsync({ body: { ids } }) : undefined}
        deleteNote={t('deleteNote')}
      />
      {open === 'import' && <ImportProducts country={country} onClose={() => setOpen(undefined)} />}
      {open === 'deleteAll' && (
        <ConfirmDialog
          needsTypedWord
          title={t('deleteAllTitle', { count })}
          confirmLabel={t('deleteAll')}
          onConfirm={() => removeAll.mutateAsync({ query: { country, search: view.query.search } })}
          onClose={() => setOpen(undefined)}
        >
          {t('deleteNote')}
        </ConfirmDialog>
      )}
    </>
  );
}
