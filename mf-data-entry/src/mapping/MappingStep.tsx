import { describeFailure, type ApiFailure } from '@amc-portal/shared-sdk';
import type { TableInspection } from '@amc-portal/shared-sdk/contract';
import { Alert, Button, ConfigProvider, Flex, Typography } from 'antd';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { keyOf, questionsIn } from '../batch-upload/answers';
import type { UploadChoices } from '../batch-upload/api';
import { ReaderQuestions } from '../batch-upload/remedies/ReaderQuestions';
import { refiltered } from './editMapping';
import { MappingFields } from './MappingFields';
import { MappingGrid, type MappingGridProps } from './MappingGrid';
import { misfitsOf } from './misfits';
import { SavedAnswers } from './SavedAnswers';
import { Step } from './Step';
import { useTexts } from './texts';

interface MappingStepProps extends MappingGridProps {
  /** The server's answer to the last Continue, which did not let it through. */
  checked: TableInspection | undefined;
  error: ApiFailure | null;
  isBusy: boolean;
  onChoose: (change: UploadChoices) => void;
  onContinue: () => void;
}

export function MappingStep(props: MappingStepProps): ReactElement {
  const { upload, inspection, mapping, checked, error, isBusy, onChoose } = props;
  const t = useTexts();
  const latest = checked ?? inspection;
  const { missing } = latest;
  // Whether a changed filter leaves anything to ask about its column shows on Continue.
  const findings = useMemo(() => {
    const columns = refiltered(latest.mapping?.filters, mapping.filters);
    return latest.findings.filter(({ column }) => !columns.some((one) => one === column));
  }, [latest, mapping.filters]);
  const { answers } = upload.choices;
  const isAsking = checked && questionsIn(findings).some((one) => !answers?.[keyOf(one)]?.reply);
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (checked) fields.current?.querySelector<HTMLElement>('[data-missing] input')?.focus();
  }, [checked]);

  return (
    <Step title={t('title')} text={t(inspection.origin === 'proposed' ? 'proposed' : 'again')}>
      <ConfigProvider componentDisabled={isBusy}>
        <MappingGrid {...props} />
      </ConfigProvider>
      <Flex ref={fields} vertical gap={16} aria-busy={isBusy}>
        <ConfigProvider componentDisabled={isBusy}>
          <MappingFields
            key={`${inspection.headers.join()} ${inspection.mapping?.sheet}`}
            {...{ inspection, missing, mapping }}
            onChange={props.onChange}
          />
          <SavedAnswers {...{ upload, mapping, onChoose }} />
          <ReaderQuestions {...{ findings, answers, onChoose }} />
        </ConfigProvider>
      </Flex>
      {isAsking && <Alert type="warning" showIcon title={t('unanswered')} />}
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
