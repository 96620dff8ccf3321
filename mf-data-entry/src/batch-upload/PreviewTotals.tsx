import { useFormat } from '@amc-portal/shared-sdk';
import type { UploadTotal } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term, usePartYearNote } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { Part } from './Part';
import { useTexts } from './texts';

const NOTE = { display: 'block', fontSize: 12, minWidth: 96 };

function Figure({ value, notes }: { value: string; notes: (string | null)[] }): ReactElement {
  return (
    <>
      <div>{value}</div>
      {notes.filter(Boolean).map((note) => (
        <Typography.Text key={note} type="secondary" style={NOTE}>
          {note}
        </Typography.Text>
      ))}
    </>
  );
}

/** Use is seasonal, so a part year says nothing beside other months. */
function lastYearAlike({ last_year: last, months }: UploadTotal): UploadTotal['last_year'] {
  return last?.months.join() === months.join() ? last : null;
}

export function PreviewTotals({ totals }: { totals: UploadTotal[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const partYearNote = usePartYearNote();
  const compared = (
    [
      ['did', 'did', format.did],
      ['ddd', 'ddd', format.ddd],
      ['access', 'access_share', format.share],
    ] as const
  ).map(([term, key, show]) => ({
    title: <Term name={term} />,
    render: (_: unknown, total: UploadTotal) => {
      const last = lastYearAlike(total);
      const year = String(total.year - 1);
      const notes = [
        key === 'did' ? partYearNote(total) : null,
        last && t(`totals.lastYear.${last.source}`, { year, value: show(last[key]) }),
      ];
      return <Figure value={show(total[key])} notes={notes} />;
    },
  }));
  const leftOut = {
    title: <Term name="leftOut" />,
    render: (_: unknown, { left_out: rows, left_out_share: share }: UploadTotal) => (
      <Figure
        value={format.number(rows)}
        notes={[share ? t('totals.ofPackages', { share: format.missingShare(share) }) : null]}
      />
    ),
  };
  const skipped = {
    title: t('totals.skipped'),
    render: (_: unknown, { skipped_lines: lines, skipped_share: share }: UploadTotal) => (
      <Figure
        value={format.number(lines)}
        notes={[lines > 0 ? t('totals.ofQuantity', { share: format.missingShare(share) }) : null]}
      />
    ),
  };
  const hasSkipped = totals.some(({ skipped_lines }) => skipped_lines > 0);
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
          ...[...compared, rows, leftOut, ...(hasSkipped ? [skipped] : []), ...stored].map(
            (column) => ({
              ...column,
              align: 'end' as const,
            }),
          ),
        ]}
      />
    </Part>
  );
}
