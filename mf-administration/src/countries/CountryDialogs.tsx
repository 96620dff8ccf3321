import { api } from '@amc-portal/shared-sdk';
import type { CountryEdit } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  FormDialog,
  NumberInput,
  useCountryNames,
  useEditedRecord,
} from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import { useEffect, type ReactElement } from 'react';
import { useCountry, useCountryChange } from './api';
import { useTexts } from './texts';

const DEGREES = [
  ['latitude', 90],
  ['longitude', 180],
] as const;

export function AddCountryDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const create = useCountryChange('POST auth/admin-country-create/');
  return (
    <FormDialog<{ iso3: string }>
      title={t('add')}
      onSave={(body) => create.mutateAsync({ body })}
      onClose={onClose}
    >
      <Form.Item
        name="iso3"
        label={t('country')}
        extra={t('filledIn')}
        rules={[{ required: true }]}
      >
        <CountrySelect source="iso" />
      </Form.Item>
    </FormDialog>
  );
}

export function EditCountryDialog({
  id,
  onClose,
}: {
  id: number;
  onClose: () => void;
}): ReactElement | null {
  const t = useTexts();
  const { country: loaded, hasFailed } = useCountry(id);
  const [country, reload] = useEditedRecord(loaded, () =>
    api('GET auth/country-detail/{id}/', { params: { id } }),
  );
  const nameOf = useCountryNames();
  const update = useCountryChange('PUT auth/country-update/{id}/');
  // The failure is toasted. Closing lets the next press of Edit ask again.
  useEffect(() => {
    if (hasFailed) onClose();
  }, [hasFailed, onClose]);
  if (!country) return null;
  return (
    <FormDialog<CountryEdit>
      title={t('editTitle', { name: nameOf(country.iso3) })}
      initialValues={country}
      onStale={reload}
      onSave={(values) =>
        update.mutateAsync({ params: { id }, body: { ...values, version: country.version } })
      }
      onClose={onClose}
    >
      <Form.Item
        name="name"
        label={t('name')}
        extra={t('nameHint')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input maxLength={200} autoComplete="off" />
      </Form.Item>
      {DEGREES.map(([name, limit]) => (
        <Form.Item
          key={name}
          name={name}
          label={t(name)}
          extra={t('degrees', { limit })}
          rules={[{ required: true }]}
        >
          <NumberInput style={{ width: 180 }} />
        </Form.Item>
      ))}
    </FormDialog>
  );
}
