import { useFormat } from '@amc-portal/shared-sdk';
import type { SourceReport } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term } from '@amc-portal/shared-sdk/ui';
import { Tag, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { useWording } from './useWording';

/** Who has reported which months of a year. */
export function SourceReports({ reports }: { reports: readonly SourceReport[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const wording = useWording();
  const share = {
    title: t('marketShare'),
    dataIndex: 'market_share',
    align: 'end' as const,
    render: format.share,
  };

  return (
    <DataTable<SourceReport>
      label={t('reports.label')}
      rows={reports}
      pageSize={15}
      columns={[
        {
          title: t('source'),
          render: (_, { source, kind }) => (
            <>
              <bdi>{wording.source(source)}</bdi>{' '}
              {kind && (
                <Typography.Text type="secondary" style={{ whiteSpace: 'nowrap' }}>
                  {t(`kinds.${kind}`)}
                </Typography.Text>
              )}
            </>
          ),
        },
        { title: t('covers'), render: (_, report) => wording.stratum(report) },
        { title: t('reports.months'), render: (_, { months }) => format.months(months) },
        { title: <Term name="ddd" />, dataIndex: 'ddd', align: 'end', render: format.ddd },
        ...(reports.some(({ market_share }) => market_share !== null) ? [share] : []),
        {
          title: t('inFigures'),
          render: (_, { counting }) => (
            <Tag variant="outlined" color={counting === 'counted' ? 'success' : undefined}>
              {t(`counting.${counting}`)}
            </Tag>
          ),
        },
      ]}
    />
  );
}
