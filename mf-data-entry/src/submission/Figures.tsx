import { useFormat } from '@amc-portal/shared-sdk';
import type { SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section, StatusTag, Term } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function Figures({ submission }: { submission: SubmissionDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { year, last_year: lastYear } = submission;
  const years = [submission, ...(lastYear ? [{ ...lastYear, year: year - 1 }] : [])];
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
            render: (_: unknown, { show, field }: Row) => show(one.figures[field]),
          })),
        ]}
      />
      {!lastYear && (
        <Typography.Text type="secondary">
          {t('figures.noLastYear', { year: year - 1 })}
        </Typography.Text>
      )}
    </Section>
  );
}
