import { describeFailure } from '../../index';
import { Alert, Button } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface FailedStateProps {
  error: unknown;
  onRetry: () => void;
}

export function FailedState({ error, onRetry }: FailedStateProps): ReactElement {
  const t = useTexts();
  return (
    <Alert
      type="error"
      showIcon
      title={describeFailure(error)}
      action={<Button onClick={onRetry}>{t('states.retry')}</Button>}
    />
  );
}
