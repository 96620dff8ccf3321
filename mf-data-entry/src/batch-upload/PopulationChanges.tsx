import { useFormat } from '@amc-portal/shared-sdk';
import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import { Collapse } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Change = UploadResult['population_changes'][number];

const PAGE_SIZE = 6;

export function PopulationChanges({ changes }: { changes: Change[] }): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  if (changes.length === 0) return null;

  function describeCoverage({ sector, level, antimicrobial_class: atcClass }: Change): string {
    const parts = [sector && t(`sectors.${sector}`), level && t(`levels.${level}`), atcClass];
    return parts.filter(Boolean).join(' / ') || t('populationChanges.everyone');
  }

  const overwritten = changes.filter(({ before }) => before !== null);
  const added = changes.filter(({ before }) => before === null);
  const table = (
    <DataTable<Change>
      label={t('populationChanges.title')}
      rows={[...overwritten, ...added]}
      pageSize={PAGE_SIZE}
      columns={[
        { title: t('year'), dataIndex: 'year' },
        {
          title: t('populationChanges.coverage'),
          render: (_, change) => describeCoverage(change),
        },
        {
          title: t('populationChanges.before'),
          dataIndex: 'before',
          align: 'end',
          render: format.number,
        },
        {
          title: t('populationChanges.after'),
          dataIndex: 'after',
          align: 'end',
          render: format.number,
        },
      ]}
    />
  );
  const label = t('populationChanges.summary', {
    added: added.length,
    changed: overwritten.length,
  });
  return (
    <Collapse
      size="small"
      bordered={false}
      defaultActiveKey={overwritten.length > 0 ? 'changes' : undefined}
      items={[{ key: 'changes', label, children: table }]}
    />
  );
}
