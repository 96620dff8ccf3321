import { useFormat } from '@amc-portal/shared-sdk';
import type { TypedProduct } from '@amc-portal/shared-sdk/contract';
import { useCauseTitle } from '@amc-portal/shared-sdk/ui';
import { Card, Descriptions } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { PRODUCT_FIELDS } from './productFields';
import { useTexts } from './texts';

interface Dosed {
  ddd_per_package: number | null;
  left_out: string | null;
}

/** The DDD of one package, or why there is none. */
export function PackageDose({ ddd_per_package, left_out }: Dosed): string {
  const format = useFormat();
  const causeTitle = useCauseTitle();
  return left_out ? causeTitle(left_out) : format.did(ddd_per_package);
}

interface ProductFactsProps {
  product: TypedProduct & Dosed;
  more?: { label: string; children: ReactNode }[];
}

export function ProductFacts({ product, more = [] }: ProductFactsProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const facts = PRODUCT_FIELDS.map((name) => {
    const value = product[name];
    return {
      label: t(`fields.${name}`),
      children: typeof value === 'string' ? value : format.number(value),
    };
  });
  const dose = { label: t('dddPerPackage'), children: <PackageDose {...product} /> };
  return (
    <Card>
      <Descriptions
        column={{ xs: 1, sm: 1, md: 2, lg: 2, xl: 3, xxl: 3 }}
        items={[...facts, dose, ...more].map((item) => ({ ...item, key: item.label }))}
      />
    </Card>
  );
}
