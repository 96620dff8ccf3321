import type { BatchRow } from '@amc-portal/shared-sdk/contract';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { useYearSources } from '../sources/api';
import { useTexts } from './texts';

/** A row's source, and why its sales join no figure if they do not. */
export function RowSource({ row }: { row: BatchRow }): ReactElement {
  const t = useTexts();
  const reports = useYearSources(row.country, row.year).data?.data.reports ?? [];
  const countings = reports
    .filter(
      ({ source, sector, level, province }) =>
        source === row.source &&
        sector === row.sector &&
        province === row.province &&
        row.levels.includes(level),
    )
    .map(({ counting }) => counting);
  const cause = countings.find((counting) => counting !== 'counted');
  return (
    <>
      <div>{row.source || t('unnamedSource')}</div>
      {cause && (
        <Typography.Text type="secondary">
          {t(countings.includes('counted') ? 'partlyCounted' : `byLevel.${cause}`)}
        </Typography.Text>
      )}
    </>
  );
}
