import { useDeploymentStore } from '@amc-portal/shared-sdk';
import { Page, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { ReloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useModuleHealth, useServerStatus } from './api';
import { ModuleTable } from './ModuleTable';
import { ServerFacts } from './ServerFacts';
import { useTexts } from './texts';

export function StatusPage(): ReactElement {
  const t = useTexts();
  const { shellVersion } = useDeploymentStore();
  const modules = useModuleHealth();
  const server = useServerStatus();

  const action = (
    <Button
      icon={<ReloadOutlined aria-hidden />}
      loading={modules.isFetching || server.isFetching}
      onClick={() => [modules, server].forEach((query) => query.refetch())}
    >
      {t('check')}
    </Button>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')} action={action}>
      <Section title={t('modules.title')} description={t('modules.about', { shellVersion })}>
        <QueryStates query={modules}>{(rows) => <ModuleTable rows={rows} />}</QueryStates>
      </Section>
      <QueryStates query={server}>{(status) => <ServerFacts status={status} />}</QueryStates>
    </Page>
  );
}
