import { useCan } from '@amc-portal/shared-sdk';
import type { BrandRecord } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  CountryFilter,
  CountryName,
  EmptyState,
  FilterSelect,
  PagedTable,
  useCountryChoice,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Button, Tag, Typography } from 'antd';
import { Suspense, useState, type ReactElement } from 'react';
import { useBrandChange, useBrands } from './api';
import { BrandDialog } from './BrandDialog';
import { BrandScope } from './BrandScope';
import { useTexts } from './texts';
import { UploadBrands } from './UploadBrands';

const SCOPES = ['antimicrobial', 'other', 'unknown'] as const;

export function BrandList(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const view = useListView(['country', 'scope']);
  const scope = SCOPES.find((one) => one === view.filters.scope);
  const brands = useBrands({ ...view.query, country: view.filters.country, scope });
  const { country, isFixed } = useCountryChoice(view.filters.country);
  const [open, setOpen] = useState<'upload' | 'add' | 'deleteAll' | BrandRecord>();
  const remove = useBrandChange('POST glass-data/brand-delete/');
  const removeAll = useBrandChange('DELETE glass-data/brand-delete-all/');
  const count = brands.data?.count ?? 0;
  const mayAdd = can('add_glassdatamanagement');
  const mayDelete = can('delete_glassdatamanagement');
  const isOneCountry = isFixed || view.filters.country !== undefined;
  const close = (): void => setOpen(undefined);
  const uploadButton = mayAdd && (
    <Button onClick={() => setOpen('upload')}>{t('upload.title')}</Button>
  );

  return (
    <>
      <PagedTable
        label={t('title')}
        view={view}
        query={brands}
        nameOf={({ name }) => name}
        empty={
          <EmptyState title={t('empty')} description={t('emptyText')} actions={uploadButton} />
        }
        filters={
          <>
            <CountryFilter view={view} />
            <FilterSelect
              label={t('scope')}
              placeholder={t('allScopes')}
              value={scope}
              options={SCOPES.map((value) => ({ value, label: t(`scopes.${value}`) }))}
              onChange={(chosen) => view.change({ scope: chosen })}
            />
          </>
        }
        tools={
          <>
            {uploadButton}
            {mayAdd && <Button onClick={() => setOpen('add')}>{t('add')}</Button>}
            {mayDelete && isOneCountry && count > 0 && (
              <Button danger onClick={() => setOpen('deleteAll')}>
                {t('deleteAll')}
              </Button>
            )}
          </>
        }
        columns={[
          {
            key: 'name',
            title: t('name'),
            isSortable: true,
            minWidth: 180,
            render: ({ name, is_corrected }) => (
              <>
                <bdi>{name}</bdi> {is_corrected && <Tag>{t('byHand')}</Tag>}
              </>
            ),
          },
          { key: 'ingredients', title: t('ingredients'), isSortable: true, minWidth: 180 },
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
            key: 'scope',
            title: t('scope'),
            isSortable: true,
            minWidth: 220,
            render: (brand) => <BrandScope {...brand} />,
          },
        ]}
        actionsOf={(brand) => [
          can('change_glassdatamanagement') && {
            label: t('correct'),
            onClick: () => setOpen(brand),
          },
        ]}
        onDelete={mayDelete ? (ids) => remove.mutateAsync({ body: { ids } }) : undefined}
        deleteNote={t('deleteNote')}
      />
      <Suspense>
        {open === 'upload' && <UploadBrands country={country} onClose={close} />}
        {open === 'add' && <BrandDialog country={country} onClose={close} />}
        {typeof open === 'object' && <BrandDialog brand={open} country={country} onClose={close} />}
        {open === 'deleteAll' && country && (
          <ConfirmDialog
            needsTypedWord
            title={t('deleteAllTitle', { count })}
            confirmLabel={t('deleteAll')}
            onConfirm={() =>
              removeAll.mutateAsync({ query: { country, scope, search: view.query.search } })
            }
            onClose={close}
          >
            <Typography.Paragraph strong>
              <CountryName iso3={country} />
            </Typography.Paragraph>
            {t('deleteNote')}
          </ConfirmDialog>
        )}
      </Suspense>
    </>
  );
}
