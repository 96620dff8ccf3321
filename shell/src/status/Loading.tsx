import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function Loading(): ReactElement {
  const t = useTexts();
  return (
    <p className="shell-loading" role="status">
      {t('loading')}
    </p>
  );
}
