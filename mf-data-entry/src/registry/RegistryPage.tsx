import { useCan, useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton, Page, useCountryChoice, useViewState } from '@amc-portal/shared-sdk/ui';
import { Skeleton, Tabs } from 'antd';
import { lazy, Suspense, type ReactElement } from 'react';
import { SkippedLabels } from '../labels/SkippedLabels';
import { SavedMappings } from '../mapping/SavedMappings';
import { REGISTRY_PATH } from './api';
import { ProductList } from './ProductList';
import { useTexts } from './texts';

const BrandList = lazy(async () => ({ default: (await import('../brands/BrandList')).BrandList }));

const TABS = ['products', 'brands', 'skipped', 'mappings'] as const;

export function RegistryPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const [view, changeView] = useViewState('tab', 'country', 'search', 'page', 'ordering', 'scope');
  const { country } = useCountryChoice(view.country);
  const hasForm = useHasPage(`${REGISTRY_PATH}/form`);
  const addButton = hasForm && can('add_glassdatamanagement') && (
    <LinkButton type="primary" to={`${REGISTRY_PATH}/form?country=${country ?? ''}`}>
      {t('add')}
    </LinkButton>
  );
  const seesUploads = can('view_glassproductdata') || can('add_glassproductdata');
  const tabs = TABS.filter((tab) => tab !== 'mappings' || seesUploads);
  const lists = {
    products: <ProductList addButton={addButton} />,
    brands: <BrandList />,
    skipped: <SkippedLabels />,
    mappings: <SavedMappings />,
  };

  return (
    <Page title={t('title')} purpose={t('purpose')} action={addButton}>
      <Tabs
        destroyOnHidden
        activeKey={tabs.find((tab) => tab === view.tab) ?? 'products'}
        items={tabs.map((tab) => ({
          key: tab,
          label: t(`tabs.${tab}`),
          children: <Suspense fallback={<Skeleton active />}>{lists[tab]}</Suspense>,
        }))}
        onChange={(tab) =>
          changeView({
            tab,
            search: undefined,
            page: undefined,
            ordering: undefined,
            scope: undefined,
          })
        }
      />
    </Page>
  );
}
