import { describeFailure, type ApiFailure } from '@amc-portal/shared-sdk';
import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { Alert, Button, ConfigProvider, Flex, Typography } from 'antd';
import { useEffect, useRef, type ReactElement } from 'react';
import type { TablePlace } from './api';
import { MappingFields } from './MappingFields';
import { misfitsOf } from './misfits';
import { SampleLines } from './SampleLines';
import { Step } from './Step';
import { useTexts } from './texts';

interface MappingStepProps {
  inspection: TableInspection;
  mapping: TableMapping;
  /** The server's answer to the last Continue, which did not let it through. */
  checked: TableInspection | undefined;
  error: ApiFailure | null;
  isBusy: boolean;
  onPlace: (place: TablePlace) => void;
  onChange: (mapping: TableMapping) => void;
  onContinue: () => void;
}

export function MappingStep(props: MappingStepProps): ReactElement {
  const { inspection, mapping, checked, error, isBusy } = props;
  const t = useTexts();
  const { missing } = checked ?? inspection;
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (checked) fields.current?.querySelector<HTMLElement>('[data-missing] input')?.focus();
  }, [checked]);

  return (
    <Step title={t('title')} text={t(inspection.origin === 'proposed' ? 'proposed' : 'again')}>
      <SampleLines inspection={inspection} mapping={mapping} onPlace={props.onPlace} />
      <div ref={fields} aria-busy={isBusy}>
        <ConfigProvider componentDisabled={isBusy}>
          <MappingFields
            key={`${inspection.mapping?.header_row} ${inspection.mapping?.sheet}`}
            {...{ inspection, missing, mapping }}
            onChange={props.onChange}
          />
        </ConfigProvider>
      </div>
      {error && <Alert type="error" showIcon title={describeFailure(error)} />}
      {checked && missing.length > 0 && <Alert type="error" showIcon title={t('incomplete')} />}
      {checked &&
        missing.length === 0 &&
        misfitsOf(checked).map(({ message }) => (
          <Alert key={message} type="error" showIcon title={message} />
        ))}
      <Flex wrap align="center" justify="flex-end" gap={12}>
        <Typography.Text type="secondary">{t('savedLater')}</Typography.Text>
        <Button type="primary" loading={isBusy} onClick={props.onContinue}>
          {t('continue')}
        </Button>
      </Flex>
    </Step>
  );
}
