import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Headline, SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import {
  DataTable,
  HeadlineDid,
  QueryStates,
  Section,
  StatusTag,
  Term,
} from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useLikeForLike } from './api';
import { LikeForLike } from './LikeForLike';
import { useTexts } from './texts';

const MONTHS_PER_YEAR = 12;

/** Use is seasonal, so other months are no comparison. */
function hasSameMonths(one: Headline, other: Headline): boolean {
  return (
    one.months.join() === other.months.join() &&
    (one.months.length < MONTHS_PER_YEAR || !(one.estimated_share || other.estimated_share))
  );
}

export function Figures({ submission }: { submission: SubmissionDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { year, last_year: lastYear } = submission;
  const seesCharts = useCan()('view_glassproductdata', 'view_glassformproductdata');
  const isCompared = seesCharts && lastYear !== null;
  const comparison = useLikeForLike(submission.country, year, isCompared);
  const isAlike = lastYear !== null && hasSameMonths(submission.figures, lastYear.figures);
  const years = [submission, ...(isAlike ? [{ ...lastYear, year: year - 1 }] : [])];
  const rows = [
    { field: 'did', show: format.did, name: <Term name="did" /> },
    { field: 'ddd', show: format.ddd, name: <Term name="ddd" /> },
    {
      field: 'access_share',
      show: format.share,
      name: <Term name="access">{t('figures.access')}</Term>,
    },
    {
      field: 'left_out',
      show: format.number,
      name: <Term name="leftOut">{t('figures.leftOut')}</Term>,
    },
  ] as const;
  type Row = (typeof rows)[number];

  return (
    <Section
      title={t('figures.title')}
      description={t('figures.description', { year, index: submission.index_year })}
    >
      <DataTable<Row>
        label={t('figures.title')}
        rows={rows}
        columns={[
          { key: 'name', title: t('figures.figure'), render: (_, row) => row.name },
          ...years.map((one) => ({
            key: one.year,
            align: 'end' as const,
            title: (
              <Flex vertical gap={2} align="flex-end">
                {one.year}
                <StatusTag status={one.status} />
              </Flex>
            ),
            render: (_: unknown, { show, field }: Row) =>
              field === 'did' ? <HeadlineDid figures={one.figures} /> : show(one.figures[field]),
          })),
        ]}
      />
      {isCompared && (
        <QueryStates query={comparison}>
          {({ like_for_like: shared }) =>
            shared ? (
              (!isAlike || shared.differences.length > 0) && <LikeForLike comparison={shared} />
            ) : (
              <Typography.Text type="secondary">
                {t('likeForLike.none', { year: year - 1 })}
              </Typography.Text>
            )
          }
        </QueryStates>
      )}
      {!lastYear && (
        <Typography.Text type="secondary">
          {t('figures.noLastYear', { year: year - 1 })}
        </Typography.Text>
      )}
    </Section>
  );
}
