import { useFormat } from '@amc-portal/shared-sdk';
import type { ChartRow } from '@amc-portal/shared-sdk/charts';
import { DataTable, Section } from '@amc-portal/shared-sdk/ui';
import { Button, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { PeriodLine } from '../figure-coverage/CoverageNote';
import { MEASURES, type Measure } from './regionalView';
import { useTexts } from './texts';

interface RankingProps {
  /** Already in order. */
  rows: ChartRow[];
  measure: Measure;
  chosen?: string;
  /** Countries can be chosen. Without it, the rows are provinces. */
  onChoose?: (row: ChartRow) => void;
}

export function Ranking({ rows, measure, chosen, onChoose }: RankingProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const title = t(onChoose ? 'ranking.countries' : 'ranking.provinces');

  /** Equal figures share a rank, and a missing one has none. */
  function rankOf({ [measure]: value }: ChartRow): number | null {
    return typeof value === 'number' ? rows.findIndex((row) => row[measure] === value) + 1 : null;
  }

  function nameOf(row: ChartRow): ReactNode {
    if (!onChoose) return row.label;
    const isChosen = row.code === chosen;
    return (
      <Button
        type="link"
        size="small"
        aria-current={isChosen}
        style={{ height: 'auto', padding: 0, whiteSpace: 'normal', textAlign: 'start' }}
        onClick={() => onChoose(row)}
      >
        <span style={{ fontWeight: isChosen ? 700 : undefined }}>
          {row.label}
          {row.isProvisional && '*'}
        </span>
      </Button>
    );
  }

  return (
    <Section
      title={title}
      description={t('ranking.description', { measure: t(`measures.${measure}`) })}
    >
      <DataTable<ChartRow>
        label={title}
        rows={rows}
        columns={[
          { title: t('ranking.rank'), width: 48, render: (_, row) => format.number(rankOf(row)) },
          {
            title: t(onChoose ? 'ranking.country' : 'ranking.province'),
            render: (_, row) => (
              <>
                {nameOf(row)}
                <PeriodLine period={row.period} />
              </>
            ),
          },
          ...MEASURES.map((key) => ({
            title: t(`measures.${key}`),
            dataIndex: key,
            align: 'end' as const,
            render: (value: number | null) => format[key](value),
          })),
        ]}
      />
      {rows.some((row) => row.isProvisional) && (
        <Typography.Text type="secondary" style={{ fontSize: 13 }}>
          {t('ranking.provisional')}
        </Typography.Text>
      )}
    </Section>
  );
}
