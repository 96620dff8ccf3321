import { useFormat } from '@amc-portal/shared-sdk';
import type { RegistryProduct } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { PackageDose } from '../products/ProductFacts';
import { PRODUCT_FIELDS } from '../products/productFields';
import { useTexts as useProductTexts } from '../products/texts';
import { useTexts } from './texts';

/** A product before and after its real changes, newest first, in the fields that differ. */
export function Versions({ versions }: { versions: RegistryProduct[] }): ReactElement {
  const t = useTexts();
  const productText = useProductTexts();
  const format = useFormat();
  const changed = PRODUCT_FIELDS.filter(
    (name) => new Set(versions.map((one) => one[name])).size > 1,
  );
  return (
    <Section title={t('versions.title')} description={t('versions.description')}>
      <DataTable<RegistryProduct>
        label={t('versions.title')}
        rows={versions}
        columns={[
          {
            key: 'from_month',
            title: t('versions.from'),
            render: (_, { from_month }) =>
              from_month ? format.period(from_month) : t('versions.first'),
          },
          ...changed.map((name) => ({
            key: name,
            title: productText(`fields.${name}`),
            render: (_: unknown, { [name]: value }: RegistryProduct) =>
              typeof value === 'string' ? value : format.number(value),
          })),
          {
            key: 'dose',
            title: t('dose'),
            align: 'end',
            render: (_, { ddd_per_package, left_out }) => (
              <PackageDose {...{ ddd_per_package, left_out }} />
            ),
          },
        ]}
      />
    </Section>
  );
}
