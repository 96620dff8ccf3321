import type { ModuleHealth } from '@amc-portal/shared-sdk';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import type { CSSProperties, ReactElement } from 'react';
import { HealthBadge } from './HealthBadge';
import { useTexts } from './texts';

const oneLine = (): { style: CSSProperties } => ({ style: { whiteSpace: 'nowrap' } });

export function ModuleTable({ rows }: { rows: ModuleHealth[] }): ReactElement {
  const t = useTexts();
  return (
    <DataTable<ModuleHealth>
      label={t('modules.title')}
      rows={rows}
      columns={[
        { title: t('modules.name'), dataIndex: 'name', onCell: oneLine },
        {
          title: t('health'),
          onCell: oneLine,
          render: (_, { health, shell, api }) => (
            <HealthBadge isWell={health === 'ok'} text={t(`states.${health}`, { shell, api })} />
          ),
        },
        { title: t('version'), dataIndex: 'version' },
        { title: t('modules.address'), render: (_, { url }) => <bdi>{url}</bdi> },
      ]}
    />
  );
}
