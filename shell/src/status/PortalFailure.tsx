import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { RetryNotice } from './RetryNotice';

export function PortalFailure({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useTexts();
  return (
    <main>
      <RetryNotice
        title={t('status.portalFailed')}
        detail={t('status.portalFailedDetail')}
        onRetry={onRetry}
      />
    </main>
  );
}
