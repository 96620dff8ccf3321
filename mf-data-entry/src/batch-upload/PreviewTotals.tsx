import { useFormat } from '@amc-portal/shared-sdk';
import type { UploadTotal } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { Part } from './Part';
import { useTexts } from './texts';

function Figure({ value, note }: { value: string; note: string | null }): ReactElement {
  return (
    <>
      <div>{value}</div>
      {note && (
        <Typography.Text type="secondary" style={{ fontSize: 12, whiteSpace: 'nowrap' }}>
          {note}
        </Typography.Text>
      )}
    </>
  );
}

export function PreviewTotals({ totals }: { totals: UploadTotal[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const compared = (
    [
      ['did', 'did', format.did],
      ['ddd', 'ddd', format.ddd],
      ['access', 'access_share', format.share],
    ] as const
  ).map(([term, key, show]) => ({
    title: <Term name={term} />,
    render: (_: unknown, { year, last_year: last, ...total }: UploadTotal) => (
      <Figure
        value={show(total[key])}
        note={
          last &&
          t(`totals.lastYear.${last.source}`, { year: String(year - 1), value: show(last[key]) })
        }
      />
    ),
  }));
  const leftOut = {
    title: <Term name="leftOut" />,
    render: (_: unknown, { left_out: rows, left_out_share: share }: UploadTotal) => (
      <Figure
        value={format.number(rows)}
        note={share ? t('totals.ofPackages', { share: format.share(share) }) : null}
      />
    ),
  };
  const stored = (
    [
      ['rows_kept', format.number],
      ['rows_removed', format.number],
      ['ddd_removed', format.ddd],
    ] as const
  )
    .filter(([key]) => totals.some((total) => total[key] !== 0))
    .map(([key, render]) => ({ title: t(`totals.${key}`), dataIndex: key, render }));
  const rows = { title: t('totals.rows'), dataIndex: 'rows', render: format.number };

  return (
    <Part title={t('totals.title')}>
      <DataTable<UploadTotal>
        label={t('totals.title')}
        rows={totals}
        columns={[
          { title: t('year'), dataIndex: 'year' },
          ...[...compared, rows, leftOut, ...stored].map((column) => ({
            ...column,
            align: 'end' as const,
          })),
        ]}
      />
    </Part>
  );
}
