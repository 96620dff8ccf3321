import { EmptyState, LinkButton } from '@amc-portal/shared-sdk/ui';
import { Card } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function NoFigures({ title }: { title: string }): ReactElement {
  const t = useTexts();
  return (
    <Card>
      <EmptyState
        title={title}
        description={t('empty.description')}
        actions={<LinkButton to="/">{t('empty.action')}</LinkButton>}
      />
    </Card>
  );
}
