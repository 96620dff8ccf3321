import type { ApiFailure } from '@amc-portal/shared-sdk';
import { FailedState } from '@amc-portal/shared-sdk/ui';
import { Alert } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { isQuestion } from './remedies/Questions';
import { useTexts } from './texts';

/** The server has judged the file: sending it again would change nothing. */
export function isVerdict({ status }: ApiFailure): boolean {
  return [409, 413, 422].includes(status);
}

const CLASH_CODES = ['already_stored', 'strata_overlap'];

function isOnlyAClash({ findings = [] }: ApiFailure): boolean {
  const faults = findings.filter((one) => one.severity === 'error' && !isQuestion(one));
  return faults.length > 0 && faults.every(({ code }) => CLASH_CODES.includes(code));
}

interface RefusalProps {
  error: ApiFailure | null;
  onRetry: () => void;
  /** The ways out and the findings, if there are any. */
  children: ReactNode;
}

export function Refusal({ error, onRetry, children }: RefusalProps): ReactElement {
  const t = useTexts();
  if (!error || !isVerdict(error)) return <FailedState error={error} onRetry={onRetry} />;

  const details = Object.values(error.errors ?? {})
    .flat()
    .filter((text) => !error.message.includes(text));
  return (
    <>
      {isOnlyAClash(error) ? (
        <Alert type="warning" showIcon title={t('clash.wouldCountTwice')} />
      ) : (
        <Alert
          type="error"
          showIcon
          title={t('preview.refused')}
          description={[error.message, ...details].join(' ')}
        />
      )}
      {children}
    </>
  );
}
