import Button from 'antd/es/button';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface RetryNoticeProps {
  title: string;
  detail: string;
  onRetry: () => void;
}

export function RetryNotice({ title, detail, onRetry }: RetryNoticeProps): ReactElement {
  const t = useTexts();
  return (
    <div className="shell-notice" role="alert">
      <h1>{title}</h1>
      <p>{detail}</p>
      <Button type="primary" onClick={onRetry}>
        {t('retry')}
      </Button>
    </div>
  );
}
