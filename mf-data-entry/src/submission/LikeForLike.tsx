import { useFormat } from '@amc-portal/shared-sdk';
import type { LikeForLike as Comparison } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

/** Two years in what both have. */
export function LikeForLike({ comparison }: { comparison: Comparison }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { months, from, to, change } = comparison;
  const percent = new Intl.NumberFormat(format.language, {
    style: 'percent',
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
  });
  return (
    <Flex vertical gap={8}>
      <div>
        <Typography.Text strong>
          {change === null
            ? t('likeForLike.title')
            : t('likeForLike.change', { change: percent.format(change), year: from.year })}
        </Typography.Text>
        <br />
        <Typography.Text type="secondary">{t('likeForLike.description')}</Typography.Text>
      </div>
      <DataTable<Comparison['to']>
        label={t('likeForLike.title')}
        rows={[to, from]}
        columns={[
          {
            key: 'year',
            title: t('likeForLike.months'),
            render: (_, { year }) => format.months(months, year),
          },
          { dataIndex: 'did', title: <Term name="did" />, align: 'end', render: format.did },
          { dataIndex: 'ddd', title: <Term name="ddd" />, align: 'end', render: format.ddd },
          {
            dataIndex: 'access_share',
            title: <Term name="access">{t('figures.access')}</Term>,
            align: 'end',
            render: format.share,
          },
        ]}
      />
    </Flex>
  );
}
