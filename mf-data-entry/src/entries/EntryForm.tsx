import { SECTORS, type ReferenceTables } from '@amc-portal/amc-core';
import type { Entry, EntryFields } from '@amc-portal/shared-sdk/contract';
import {
  FindingsTable,
  LinkButton,
  NumberInput,
  RecordForm,
  Section,
  useRecordForm,
} from '@amc-portal/shared-sdk/ui';
import { Button, Col, Flex, Form, Row, Select } from 'antd';
import { useRef, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ReadLabel } from '../labels/ReadLabel';
import { LiveDose } from '../products/LiveDose';
import { productPart, withNulls } from '../products/productFields';
import { ProductInputs } from '../products/ProductInputs';
import { SEARCH_BY_LABEL } from '../products/useProductControls';
import { ENTRIES_PATH, useEntryChange, useProvinceNames } from './api';
import { LabelPicker } from './LabelPicker';
import { useTexts } from './texts';

const PACKAGES = ['total_packages', 'community_packages', 'hospital_packages'] as const;

type Intent = 'save' | 'next' | 'draft';

interface EntryFormProps {
  country: string;
  year: number | string;
  tables: ReferenceTables;
  /** Absent for a new entry. */
  entry?: Entry;
}

export function EntryForm({ country, year, tables, entry }: EntryFormProps): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const [form] = Form.useForm<EntryFields>();
  const provinces = useProvinceNames(country);
  const create = useEntryChange('POST glass-data/glass-form-create/');
  const update = useEntryChange('PUT glass-data/glass-form-update/{id}/');
  const intent = useRef<Intent>('save');

  const state = useRecordForm<EntryFields>(async (values) => {
    const body = { ...withNulls(values), year, is_draft: intent.current === 'draft' };
    await (entry
      ? update.mutateAsync({ params: { id: entry.id }, body: { ...body, version: entry.version } })
      : create.mutateAsync({ body: { ...body, country } }));
    if (intent.current !== 'next') return navigate(ENTRIES_PATH);
    // The next product is most often of the same sector and province.
    form.setFieldsValue({
      ...productPart({}),
      ...Object.fromEntries(PACKAGES.map((name) => [name, null])),
    });
    form.setFields([{ name: 'label', errors: [] }]);
    form.scrollToField('label', { focus: true, block: 'center' });
  }, form);

  const intending = (next: Intent) => (): void => {
    intent.current = next;
    if (next === 'draft') state.save(form.getFieldsValue());
  };
  const picker = (
    <LabelPicker
      country={country}
      onProduct={(product) => form.setFieldsValue(productPart(product))}
    />
  );

  return (
    <RecordForm state={state} initialValues={entry}>
      <Flex vertical gap={16}>
        <Section title={t('product')}>
          <ProductInputs
            tables={tables}
            labelControl={picker}
            afterLabel={<ReadLabel country={country} onApplied={state.noteChange} />}
          />
        </Section>
        <Section title={t('packages')} description={t('packagesHint')}>
          <Row gutter={16}>
            <Col xs={24} sm={12} xl={6}>
              <Form.Item name="sector" label={t('sector')} rules={[{ required: true }]}>
                <Select
                  showSearch={SEARCH_BY_LABEL}
                  options={SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) }))}
                />
              </Form.Item>
            </Col>
            {PACKAGES.map((name) => (
              <Col key={name} xs={24} sm={12} xl={6}>
                <Form.Item name={name} label={t(name)}>
                  <NumberInput />
                </Form.Item>
              </Col>
            ))}
            {provinces.length > 0 && (
              <Col xs={24} sm={12} xl={6}>
                <Form.Item name="province" label={t('province')}>
                  <Select
                    allowClear
                    showSearch={SEARCH_BY_LABEL}
                    options={provinces.map((name) => ({ value: name, label: name }))}
                  />
                </Form.Item>
              </Col>
            )}
          </Row>
        </Section>
        <LiveDose tables={tables} hasTotal />
        <FindingsTable report={create.error ?? update.error ?? create.data?.data ?? {}} />
        <Flex wrap gap={8}>
          <Button
            type="primary"
            htmlType="submit"
            loading={state.isSaving}
            onClick={intending('save')}
          >
            {t('save')}
          </Button>
          {!entry && (
            <Button htmlType="submit" onClick={intending('next')}>
              {t('saveAndNext')}
            </Button>
          )}
          <Button onClick={intending('draft')}>{t('saveDraft')}</Button>
          <LinkButton to={ENTRIES_PATH}>{t('back')}</LinkButton>
        </Flex>
      </Flex>
    </RecordForm>
  );
}
