import { Alert } from '@amc-portal/shared-sdk/controls';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { SupplierDesk } from './SupplierDesk';
import { useTexts } from './texts';

export function SupplierPage(): ReactElement {
  const t = useTexts();
  const link = useLocation().hash.slice(1);
  return (
    <>
      <h1 style={{ marginBlock: '0 8px', fontSize: 24 }}>{t('title')}</h1>
      {/^[\w-]+$/.test(link) ? (
        <SupplierDesk key={link} link={link} />
      ) : (
        <Alert type="info" showIcon title={t('needsLink')} />
      )}
    </>
  );
}
