import { useFormat } from '../index';
import { DataTable } from '../ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import {
  formatFigure,
  fullLabel,
  markedLabel,
  measuresOf,
  withPeriod,
  type ChartRow,
} from './chartRow';
import { useTexts } from './texts';

interface ChartTableProps {
  name: string;
  category: string;
  rows: ChartRow[];
  onSelect?: (row: ChartRow) => void;
}

function nameOf(row: ChartRow): string {
  return withPeriod(fullLabel(row, markedLabel({ ...row, period: undefined })), row);
}

export function ChartTable({ name, category, rows, onSelect }: ChartTableProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  return (
    <DataTable<ChartRow>
      label={name}
      rows={rows}
      columns={[
        {
          title: category,
          render: (_, row) =>
            onSelect ? (
              <Button
                type="link"
                size="small"
                style={{ padding: 0, height: 'auto', whiteSpace: 'normal', textAlign: 'start' }}
                onClick={() => onSelect(row)}
              >
                {nameOf(row)}
              </Button>
            ) : (
              nameOf(row)
            ),
        },
        ...measuresOf(rows).map((measure) => ({
          title: t(`measures.${measure}`),
          dataIndex: measure,
          align: 'end' as const,
          render: (value: number | null | undefined, row: ChartRow) =>
            formatFigure(format, measure, value, row),
        })),
      ]}
    />
  );
}
