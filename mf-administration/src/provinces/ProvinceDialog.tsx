import { api } from '@amc-portal/shared-sdk';
import type { Province } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  FormDialog,
  matchesSearch,
  useEditedRecord,
} from '@amc-portal/shared-sdk/ui';
import { AutoComplete, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useProvinceChange, useSubdivisions } from './api';
import { useTexts } from './texts';

interface ProvinceValues {
  country: string;
  name: string;
  code?: string | null;
}

interface ProvinceDialogProps {
  /** Absent for a new province. */
  province?: Province;
  country: string | undefined;
  onClose: () => void;
}

const isSameName = (one: string, other: string): boolean =>
  one.localeCompare(other.trim(), 'en', { sensitivity: 'base' }) === 0;

export function ProvinceDialog({ country, onClose, ...props }: ProvinceDialogProps): ReactElement {
  const [province, reload] = useEditedRecord(props.province, ({ id }) =>
    api('GET auth/province-detail/{id}/', { params: { id } }),
  );
  const t = useTexts();
  const [form] = Form.useForm<ProvinceValues>();
  const subdivisions = useSubdivisions(Form.useWatch('country', form));
  const create = useProvinceChange('POST auth/province-create/');
  const update = useProvinceChange('PUT auth/province-update/{id}/');

  const isOffered = (code: unknown): boolean => subdivisions.some((one) => one.code === code);

  /** A code must not outlast the name or the country that brought it. */
  function follow(changed: Partial<ProvinceValues>, { name, code }: ProvinceValues): void {
    if ('country' in changed) {
      if (isOffered(code)) form.setFieldsValue({ name: '', code: '' });
    } else if ('name' in changed) {
      const named = subdivisions.filter((one) => isSameName(one.name, name));
      if (named.some((one) => one.code === code)) return;
      if (named.length === 1) form.setFieldValue('code', named[0]?.code);
      // A stored province keeps its own code under a new spelling.
      else if (isOffered(code)) form.setFieldValue('code', province?.code ?? '');
    }
  }

  function save({ code, ...values }: ProvinceValues): Promise<unknown> {
    if (!province) return create.mutateAsync({ body: { ...values, code: code || undefined } });
    const body = { name: values.name, code: code || null, version: province.version };
    return update.mutateAsync({ params: { id: province.id }, body });
  }

  return (
    <FormDialog<ProvinceValues>
      title={province ? t('editTitle', { name: province.name }) : t('add')}
      form={form}
      initialValues={province ?? { country }}
      onValuesChange={follow}
      onSave={save}
      onStale={reload}
      onClose={onClose}
    >
      <Form.Item name="country" label={t('country')} rules={[{ required: true }]}>
        <CountrySelect disabled={province !== undefined} />
      </Form.Item>
      <Form.Item
        name="name"
        label={t('name')}
        extra={t('nameText')}
        rules={[{ required: true, whitespace: true }]}
      >
        <AutoComplete
          // Two subdivisions may share a name, so the code is the option's value.
          options={subdivisions.map(({ code, name }) => ({
            value: code,
            name,
            label: t('option', { name, code }),
          }))}
          showSearch={{
            filterOption: (search, option) => matchesSearch(String(option?.label), search),
          }}
          onSelect={(code: string, { name }) => form.setFieldsValue({ name, code })}
        />
      </Form.Item>
      <Form.Item name="code" label={t('code')} extra={t('codeText')}>
        <Input maxLength={20} autoComplete="off" />
      </Form.Item>
    </FormDialog>
  );
}
