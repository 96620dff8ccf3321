import { Typography } from 'antd';
import type { ReactElement } from 'react';
import type { NotedFigure } from '../contract';
import { ChartTable } from './ChartTable';
import { useTexts } from './texts';

interface NotedFiguresTableProps {
  name: string;
  category: string;
  figures: NotedFigure[];
}

/** A chart's table as a note saved it. */
export function NotedFiguresTable({ figures, ...table }: NotedFiguresTableProps): ReactElement {
  const t = useTexts();
  const rows = figures.map(({ is_provisional, is_change, ...figure }) => ({
    ...figure,
    isProvisional: is_provisional,
    isChange: is_change,
  }));
  return (
    <>
      <ChartTable {...table} rows={rows} />
      {rows.some((row) => row.isProvisional) && (
        <Typography.Text type="secondary">{t('provisionalMark')}</Typography.Text>
      )}
    </>
  );
}
