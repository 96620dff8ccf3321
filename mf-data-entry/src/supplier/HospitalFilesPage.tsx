import { Page } from '@amc-portal/shared-sdk/ui';
import { Card } from 'antd';
import type { ReactElement } from 'react';
import { SupplierDesk } from './SupplierDesk';
import { useTexts } from './texts';

export function HospitalFilesPage(): ReactElement {
  const t = useTexts();
  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Card style={{ maxWidth: 720 }}>
        <SupplierDesk />
      </Card>
    </Page>
  );
}
