import { useFormat } from '../index';
import { DataTable } from '../ui';
import type { ReactElement } from 'react';
import { markedLabel, measuresOf, type ChartRow } from './chartRow';
import { useTexts } from './texts';

interface ChartTableProps {
  name: string;
  category: string;
  rows: ChartRow[];
}

export function ChartTable({ name, category, rows }: ChartTableProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  return (
    <DataTable<ChartRow>
      label={name}
      rows={rows}
      columns={[
        { title: category, render: (_, row) => markedLabel(row) },
        ...measuresOf(rows).map((measure) => ({
          title: t(`measures.${measure}`),
          dataIndex: measure,
          align: 'end' as const,
          render: (value?: number | null) => format[measure](value),
        })),
      ]}
    />
  );
}
