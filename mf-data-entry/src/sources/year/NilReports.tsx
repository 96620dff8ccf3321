import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { YearSources } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  DataTable,
  FormDialog,
  SEARCH_BY_LABEL,
  Section,
} from '@amc-portal/shared-sdk/ui';
import { Button, Form, Select, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useProvinceNames } from '../../entries/api';
import { useSourceChange } from '../api';
import { lacksAnEnd, MonthRangeInput } from '../MonthRangeInput';
import { SourceSelect } from '../SourceSelect';
import { useTexts } from '../texts';
import { useWording } from '../useWording';
import {
  LineAction,
  SourceCell,
  StratumFields,
  type CountryYear,
  type StratumValues,
  type YearPartProps,
} from './parts';

type NilReport = YearSources['nil_reports'][number];

function NilDialog({
  country,
  year,
  onClose,
}: CountryYear & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const provinces = useProvinceNames(country);
  const report = useSourceChange('POST sources/nil-report/');
  const checkMonths = (_: unknown, range: string | undefined): Promise<void> =>
    range && !lacksAnEnd(range)
      ? Promise.resolve()
      : Promise.reject(new Error(t('needsBothMonths')));

  return (
    <FormDialog<StratumValues & { source: string; months: string; province?: string }>
      title={t('nil.add')}
      onSave={(values) => report.mutateAsync({ body: { country, ...values } })}
      onClose={onClose}
    >
      <Form.Item name="source" label={t('source')} rules={[{ required: true }]}>
        <SourceSelect country={country} isExistingOnly />
      </Form.Item>
      <Form.Item
        required
        name="months"
        label={t('nil.months')}
        validateTrigger={[]}
        rules={[{ validator: checkMonths }]}
      >
        <MonthRangeInput year={year} />
      </Form.Item>
      <StratumFields placeholder={t('nil.asReported')} />
      {provinces.length > 0 && (
        <Form.Item name="province" label={t('nil.province')}>
          <Select
            allowClear
            showSearch={SEARCH_BY_LABEL}
            placeholder={t('nil.asReported')}
            options={provinces.map((value) => ({ value }))}
          />
        </Form.Item>
      )}
    </FormDialog>
  );
}

export function NilReports({ country, year, sources }: YearPartProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const wording = useWording();
  const canAdd = !sources.is_locked && can('add_glassproductdata', 'add_glassformproductdata');
  const canTakeBack = !sources.is_locked && can('change_glassproductdata');
  const takeBack = useSourceChange('POST sources/nil-report-delete/');
  const [isAdding, setIsAdding] = useState(false);
  const [taking, setTaking] = useState<NilReport>();

  const action = {
    title: t('actions'),
    fixed: 'end' as const,
    align: 'end' as const,
    render: (_: unknown, report: NilReport) => (
      <LineAction
        action={t('nil.takeBack')}
        name={`${wording.source(report.source)}, ${format.months(report.months)}`}
        onClick={() => setTaking(report)}
      />
    ),
  };

  return (
    <Section title={t('nil.title', { year })} description={t('nil.text')}>
      {sources.nil_reports.length === 0 ? (
        <Typography.Text>{t('nil.none')}</Typography.Text>
      ) : (
        <DataTable<NilReport>
          label={t('nil.title', { year })}
          rows={sources.nil_reports}
          pageSize={10}
          columns={[
            {
              title: t('source'),
              render: (_, report) => (
                <SourceCell name={wording.source(report.source)} note={wording.stratum(report)} />
              ),
            },
            { title: t('nil.months'), render: (_, { months }) => format.months(months) },
            ...(canTakeBack ? [action] : []),
          ]}
        />
      )}
      {canAdd && (
        <Button style={{ alignSelf: 'flex-start' }} onClick={() => setIsAdding(true)}>
          {t('nil.add')}
        </Button>
      )}
      {isAdding && <NilDialog {...{ country, year }} onClose={() => setIsAdding(false)} />}
      {taking && (
        <ConfirmDialog
          title={t('nil.takeBackTitle', { name: wording.source(taking.source) })}
          confirmLabel={t('nil.takeBack')}
          onConfirm={() => takeBack.mutateAsync({ body: { ids: [taking.id] } })}
          onClose={() => setTaking(undefined)}
        >
          {t('nil.takeBackText', { months: format.months(taking.months, year) })}
        </ConfirmDialog>
      )}
    </Section>
  );
}
