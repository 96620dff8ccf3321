import { api } from '@amc-portal/shared-sdk';
import type { BrandInput, BrandRecord } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  findInList,
  FormDialog,
  useCountryChoice,
  useEditedRecord,
} from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useBrandChange } from './api';
import { useTexts } from './texts';

interface BrandDialogProps {
  /** Without it, a brand is added. */
  brand?: BrandRecord;
  country: string | undefined;
  onClose: () => void;
}

export function BrandDialog({ country, onClose, ...props }: BrandDialogProps): ReactElement {
  const [brand, reload] = useEditedRecord(props.brand, (one) =>
    findInList(one.id, (paging) =>
      api('GET glass-data/brand-list/', { query: { ...paging, country: one.country } }),
    ),
  );
  const t = useTexts();
  const { isFixed } = useCountryChoice(country);
  const add = useBrandChange('POST glass-data/brand-add/');
  const update = useBrandChange('PUT glass-data/brand-update/{id}/');
  const rules = [{ required: true, whitespace: true, message: t('required') }];

  function save({ name, ingredients, ...chosen }: BrandInput): Promise<unknown> {
    if (!brand) return add.mutateAsync({ body: { name, ingredients, country: chosen.country } });
    const { id, version } = brand;
    return update.mutateAsync({ params: { id }, body: { name, ingredients, version } });
  }

  return (
    <FormDialog<BrandInput>
      title={t(brand ? 'correctTitle' : 'add')}
      initialValues={brand ?? { country }}
      onSave={save}
      onStale={reload}
      onClose={onClose}
    >
      {!brand && (
        <Form.Item name="country" label={t('country')} rules={rules} hidden={isFixed}>
          <CountrySelect source="iso" />
        </Form.Item>
      )}
      <Form.Item name="name" label={t('name')} extra={t('nameHint')} rules={rules}>
        <Input dir="auto" maxLength={300} autoComplete="off" />
      </Form.Item>
      <Form.Item
        name="ingredients"
        label={t('ingredients')}
        extra={t('ingredientsHint')}
        rules={rules}
      >
        <Input dir="auto" maxLength={2000} autoComplete="off" />
      </Form.Item>
    </FormDialog>
  );
}
