import { useCan } from '@amc-portal/shared-sdk';
import { Page, useViewState } from '@amc-portal/shared-sdk/ui';
import { Tabs } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { Documents } from './Documents';
import { Faqs } from './Faqs';

export function ResourcesPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const [{ tab }, changeView] = useViewState('tab');
  const tabs = [
    ...(can('view_resources')
      ? [{ key: 'documents', label: t('resources.documents'), children: <Documents /> }]
      : []),
    ...(can('view_faq') ? [{ key: 'faqs', label: t('faqs.title'), children: <Faqs /> }] : []),
  ];
  return (
    <Page title={t('resources.title')} purpose={t('resources.purpose')}>
      <Tabs
        items={tabs}
        activeKey={(tabs.find(({ key }) => key === tab) ?? tabs[0])?.key}
        onChange={(key) => changeView({ tab: key })}
      />
    </Page>
  );
}
