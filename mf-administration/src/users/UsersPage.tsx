import { useCan } from '@amc-portal/shared-sdk';
import { Page, useViewState } from '@amc-portal/shared-sdk/ui';
import { Button, Tabs } from 'antd';
import { useState, type ReactElement } from 'react';
import { useRequestCount } from './api';
import { RequestTable } from './RequestTable';
import { useTexts } from './texts';
import { UserDialog } from './UserDialog';
import { UserTable } from './UserTable';

export function UsersPage(): ReactElement {
  const t = useTexts();
  const canAdd = useCan()('add_user');
  const count = useRequestCount(canAdd);
  const [{ tab }, changeView] = useViewState('tab');
  const [isAdding, setIsAdding] = useState(false);

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={
        canAdd && (
          <Button type="primary" onClick={() => setIsAdding(true)}>
            {t('add')}
          </Button>
        )
      }
    >
      {canAdd ? (
        <Tabs
          activeKey={tab === 'requests' ? tab : 'users'}
          onChange={(key) => changeView({ tab: key })}
          items={[
            { key: 'users', label: t('title'), children: <UserTable /> },
            { key: 'requests', label: t('requests.tab', { count }), children: <RequestTable /> },
          ]}
        />
      ) : (
        <UserTable />
      )}
      {isAdding && <UserDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}
