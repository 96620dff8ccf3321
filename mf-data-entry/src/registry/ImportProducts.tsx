import { describeFailure } from '@amc-portal/shared-sdk';
import {
  ConfirmDialog,
  CountrySelect,
  Field,
  FilePicker,
  FindingsTable,
  YearEffectsPreview,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Radio, Skeleton, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useImportCheck, useRegistryChange } from './api';
import { useTexts } from './texts';

interface Choices {
  country?: string;
  glass_data?: File;
  decimal_mark?: '.' | ',';
}

export function ImportProducts({
  country,
  onClose,
}: {
  country: string | undefined;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const [choices, setChoices] = useState<Choices>({ country });
  const check = useImportCheck();
  const store = useRegistryChange('POST glass-data/create/');
  const { glass_data, decimal_mark } = choices;

  function choose(change: Choices): void {
    const next = { ...choices, ...change };
    setChoices(next);
    if (next.country && next.glass_data)
      check.mutate({ form: { ...next, glass_data: next.glass_data, dry_run: true } });
  }

  return (
    <ConfirmDialog
      width={860}
      title={t('import')}
      confirmLabel={t('apply')}
      isDestructive={false}
      isDisabled={!check.data}
      onConfirm={() => glass_data && store.mutateAsync({ form: { ...choices, glass_data } })}
      onClose={onClose}
    >
      <Flex vertical gap={16}>
        <Field label={t('country')} width={320}>
          {(id) => (
            <CountrySelect
              id={id}
              source="iso"
              value={choices.country}
              onChange={(iso3) => choose({ country: iso3 })}
            />
          )}
        </Field>
        <Field label={t('file')}>
          {(id) => (
            <FilePicker
              id={id}
              file={glass_data}
              extensions={['.xlsx', '.xlsm', '.xls', '.ods', '.csv', '.txt']}
              hint={t('fileHint')}
              onChange={(file) => choose({ glass_data: file, decimal_mark: undefined })}
              onRefuse={() => {
                choose({ glass_data: undefined });
                check.reset();
              }}
            />
          )}
        </Field>
        {(decimal_mark ?? check.error?.finding_counts?.number_ambiguous) && (
          <Radio.Group
            aria-label={t('decimalMark')}
            value={decimal_mark}
            options={[
              { value: '.', label: t('point') },
              { value: ',', label: t('comma') },
            ]}
            onChange={({ target }) => choose({ decimal_mark: target.value as '.' | ',' })}
          />
        )}
        {check.isPending && <Skeleton active title={false} />}
        {check.error && <Alert type="error" showIcon title={describeFailure(check.error)} />}
        {check.data && (
          <Typography.Text strong>{t('counts', { ...check.data.data })}</Typography.Text>
        )}
        {check.data && check.data.data.changed > 0 && <span>{t('importCorrects')}</span>}
        {check.data && <YearEffectsPreview effects={check.data.data} />}
        <FindingsTable report={check.error ?? check.data?.data ?? {}} />
      </Flex>
    </ConfirmDialog>
  );
}
