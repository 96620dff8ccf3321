import { useFormat } from '@amc-portal/shared-sdk';
import type { UploadTotal } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { Part } from './Part';
import { useTexts } from './texts';

export function PreviewTotals({ totals }: { totals: UploadTotal[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const storedCounts = (['rows_kept', 'rows_removed'] as const).filter((key) =>
    totals.some((total) => total[key] > 0),
  );
  const figures = [
    { title: <Term name="did" />, dataIndex: 'did', render: format.did },
    { title: <Term name="ddd" />, dataIndex: 'ddd', render: format.ddd },
    { title: <Term name="access" />, dataIndex: 'access_share', render: format.share },
    { title: t('totals.rows'), dataIndex: 'rows', render: format.number },
    { title: <Term name="leftOut" />, dataIndex: 'left_out', render: format.number },
    ...storedCounts.map((key) => ({
      title: t(`totals.${key}`),
      dataIndex: key,
      render: format.number,
    })),
  ];
  return (
    <Part title={t('totals.title')}>
      <DataTable<UploadTotal>
        label={t('totals.title')}
        rows={totals}
        columns={[
          { title: t('year'), dataIndex: 'year' },
          ...figures.map((column) => ({ ...column, align: 'end' as const })),
        ]}
      />
    </Part>
  );
}
