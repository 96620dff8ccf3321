import type { RowDetail } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section, useCauseTitle } from '@amc-portal/shared-sdk/ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { LevelTable } from './LevelTable';
import { useSteps } from './useSteps';

export function Calculation({ row }: { row: RowDetail }): ReactElement {
  const t = useTexts();
  const causeTitle = useCauseTitle();
  const { id, index_year: year, is_starter } = row.edition;
  return (
    <Section
      title={t('steps.title')}
      description={t(is_starter ? 'steps.starterEdition' : 'steps.edition', { id, year })}
    >
      {row.left_out && (
        <Alert
          type="warning"
          showIcon
          title={causeTitle(row.left_out)}
          description={t('steps.leftOut')}
        />
      )}
      {row.atc5 !== row.current_atc5 && (
        <Alert
          type="info"
          showIcon
          title={t('steps.newCode', { old: row.atc5, code: row.current_atc5 })}
        />
      )}
      <DataTable
        label={t('steps.title')}
        rows={useSteps(row)}
        columns={[
          { dataIndex: 'name', title: t('steps.step') },
          { dataIndex: 'working', title: t('steps.working') },
          { dataIndex: 'result', title: t('steps.result'), align: 'end' },
        ]}
      />
      <LevelTable row={row} />
    </Section>
  );
}
