import { useCan } from '@amc-portal/shared-sdk';
import { CountryName, LinkButton, Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ProductFacts } from '../products/ProductFacts';
import { REGISTRY_PATH, useProduct } from './api';
import { useTexts } from './texts';
import { Versions } from './Versions';

export function ProductDetailsPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const { id = '' } = useParams();
  const product = useProduct(id);
  return (
    <Page
      title={product.data?.data.label ?? t('product')}
      purpose={t('detailsPurpose')}
      action={
        product.data &&
        can('change_glassdatamanagement') && (
          <LinkButton type="primary" to={`${REGISTRY_PATH}/form?id=${id}`}>
            {t('edit')}
          </LinkButton>
        )
      }
    >
      <QueryStates query={product}>
        {({ data }) => (
          <>
            <ProductFacts
              product={data}
              more={[
                { label: t('substance'), children: data.substance },
                { label: t('country'), children: <CountryName iso3={data.country} /> },
              ]}
            />
            {data.earlier_versions.length > 0 && (
              <Versions versions={[data, ...data.earlier_versions]} />
            )}
          </>
        )}
      </QueryStates>
      <div>
        <LinkButton to={REGISTRY_PATH}>{t('back')}</LinkButton>
      </div>
    </Page>
  );
}
