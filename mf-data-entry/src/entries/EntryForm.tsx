import { SECTORS, type ReferenceTables } from '@amc-portal/amc-core';
import { api, useLanguage } from '@amc-portal/shared-sdk';
import type { Entry, EntryFields, YearSources } from '@amc-portal/shared-sdk/contract';
import {
  FindingsTable,
  LinkButton,
  NumberInput,
  readTypedNumber,
  RecordForm,
  SEARCH_BY_LABEL,
  Section,
  useEditedRecord,
  useNumberRule,
  useRecordForm,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Col, Flex, Form, Row, Select } from 'antd';
import { useRef, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ReadLabel } from '../labels/ReadLabel';
import { LiveDose } from '../products/LiveDose';
import { NUMBER_FIELDS, withNulls } from '../products/productFields';
import { ProductInputs } from '../products/ProductInputs';
import { UNNAMED_SOURCE } from '../sources/api';
import { ENTRIES_PATH, useEntryChange, useProvinceNames } from './api';
import { DeliveryInputs } from './DeliveryInputs';
import { LabelPicker } from './LabelPicker';
import { SaveWarnings, type SavedEntry } from './SaveWarnings';
import { useTexts } from './texts';
import { usePickedProduct } from './usePickedProduct';

const PACKAGES = ['total_packages', 'community_packages', 'hospital_packages'] as const;

type Intent = 'save' | 'next' | 'draft';

interface EntryFormProps {
  country: string;
  year: number;
  sources: YearSources;
  tables: ReferenceTables;
  /** Absent for a new entry. */
  entry?: Entry;
}

function valuesOf(entry: Entry, language: string): EntryFields {
  // A draft keeps its numbers as they were typed, perhaps in another language.
  const numbers = [...NUMBER_FIELDS, ...PACKAGES].map((name): [string, EntryFields['label']] => {
    const value = entry[name];
    return [name, typeof value === 'string' ? (readTypedNumber(value, language) ?? value) : value];
  });
  const isCounted = entry.submission_status !== 'incomplete';
  return {
    ...entry,
    ...Object.fromEntries(numbers),
    source: entry.source || (isCounted ? UNNAMED_SOURCE : null),
    period: String(entry.period ?? '') || (isCounted ? String(entry.year) : null),
  };
}

export function EntryForm(props: EntryFormProps): ReactElement {
  const { country, year, sources, tables } = props;
  const [entry, reload] = useEditedRecord(props.entry, ({ id }) =>
    api('GET glass-data/glass-form-detail/{id}/', { params: { id } }),
  );
  const language = useLanguage();
  const t = useTexts();
  const navigate = useNavigate();
  const [form] = Form.useForm<EntryFields>();
  const provinces = useProvinceNames(country);
  const create = useEntryChange('POST glass-data/glass-form-create/');
  const update = useEntryChange('PUT glass-data/glass-form-update/{id}/');
  const intent = useRef<Intent>('save');
  const numberRule = useNumberRule();
  const stored = entry && valuesOf(entry, language);
  const product = usePickedProduct(form, stored);
  const [saved, setSaved] = useState<SavedEntry>();
  // Beside a named source, an entry of the unnamed one would count on top of it.
  const firstSource = sources.reports.some(({ source }) => source) ? null : UNNAMED_SOURCE;

  const state = useRecordForm<EntryFields>(
    async (values) => {
      const body = { ...withNulls(values), year, is_draft: intent.current === 'draft' };
      setSaved(undefined);
      const { data } = await (entry
        ? update.mutateAsync({
            params: { id: entry.id },
            body: { ...body, version: entry.version },
          })
        : create.mutateAsync({ body: { ...body, country } }));
      const outcome = { label: data.label, findings: data.findings };
      if (intent.current !== 'next') return navigate(ENTRIES_PATH, { state: { saved: outcome } });
      setSaved(outcome);
      // The next product is most often of the same source, period, sector and province.
      product.pick(undefined);
      form.setFieldsValue(Object.fromEntries(PACKAGES.map((name) => [name, null])));
      form.scrollToField('label', { focus: true, block: 'center' });
    },
    form,
    reload,
  );

  const intending = (next: Intent) => (): void => {
    intent.current = next;
    if (next === 'draft') state.save(form.getFieldsValue());
  };
  const picker = <LabelPicker country={country} onProduct={product.pick} />;
  const afterLabel = (
    <>
      <ReadLabel
        country={country}
        onApplied={() => {
          state.noteChange();
          product.review();
        }}
      />
      {product.typedOver !== undefined && (
        <Alert
          type="info"
          showIcon
          title={t('typedOver', { label: product.typedOver })}
          style={{ marginBottom: 24 }}
        />
      )}
    </>
  );

  return (
    <RecordForm
      state={state}
      initialValues={stored ?? { source: firstSource }}
      onValuesChange={product.review}
    >
      <Flex vertical gap={16}>
        <DeliveryInputs country={country} year={year} reports={sources.reports} />
        <SaveWarnings saved={saved} />
        <Section title={t('product')}>
          <ProductInputs tables={tables} labelControl={picker} afterLabel={afterLabel} />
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
                <Form.Item name={name} label={t(name)} rules={[numberRule]}>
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
        <FindingsTable report={create.error ?? update.error ?? {}} />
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
