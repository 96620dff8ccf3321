import { SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { toastFailure } from '@amc-portal/shared-sdk';
import type { RegistryProduct } from '@amc-portal/shared-sdk/contract';
import { AutoComplete, Flex, Radio, Typography, type RefSelectProps } from 'antd';
import { useRef, useState, type ReactElement, type Ref } from 'react';
import { fetchProducts, useLabels } from './api';
import { useTexts } from './texts';

interface LabelPickerProps {
  country: string;
  onProduct: (product: RegistryProduct) => void;
  /** The form gives these. */
  id?: string;
  ref?: Ref<RefSelectProps>;
  value?: string;
  onChange?: (label: string) => void;
}

/** A label of the registry brings its product. Any other text is a product outside it. */
export function LabelPicker({
  country,
  onProduct,
  onChange,
  ...input
}: LabelPickerProps): ReactElement {
  const t = useTexts();
  const labels = useLabels(country);
  const [candidates, setCandidates] = useState<RegistryProduct[]>([]);
  const wanted = useRef('');

  async function pick(label: string): Promise<void> {
    wanted.current = label;
    const products = await fetchProducts(country, label);
    if (wanted.current !== label) return;
    setCandidates(products);
    if (products.length === 1 && products[0]) onProduct(products[0]);
  }

  return (
    <Flex vertical gap={8}>
      <AutoComplete
        {...input}
        options={labels.map((label) => ({ value: label, label }))}
        showSearch={SEARCH_BY_LABEL}
        onChange={(label: string) => {
          wanted.current = label;
          setCandidates([]);
          onChange?.(label);
        }}
        onSelect={(label: string) => void pick(label).catch(toastFailure)}
      />
      {candidates.length > 1 && (
        <>
          <Typography.Text strong>{t('whichProduct')}</Typography.Text>
          <Radio.Group vertical aria-label={t('whichProduct')}>
            {candidates.map((one) => (
              <Radio key={one.id} value={one.id} onChange={() => onProduct(one)}>
                {[
                  one.product_id,
                  one.route,
                  `${one.strength} ${one.strength_unit} × ${one.packsize}`,
                ].join(' · ')}
              </Radio>
            ))}
          </Radio.Group>
        </>
      )}
    </Flex>
  );
}
