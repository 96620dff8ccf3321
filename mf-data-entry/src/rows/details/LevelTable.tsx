import { useFormat } from '@amc-portal/shared-sdk';
import type { RowDetail, RowLevel } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term } from '@amc-portal/shared-sdk/ui';
import { Typography, type TableColumnType } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { Blank } from './Facts';
import { rounded } from './useSteps';

function figure(
  title: ReactNode,
  render: (level: RowLevel) => ReactNode,
): TableColumnType<RowLevel> {
  return { title, align: 'end', render: (_value, level) => render(level) };
}

export function LevelTable({ row }: { row: RowDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const isProduct = row.kind === 'product';
  const asGiven = (value: number | null): ReactNode =>
    value === null ? <Blank /> : format.number(value);

  function noteOn({ replaced_by, is_counted, packages, reported_ddd }: RowLevel): string | null {
    if (replaced_by) return t('byLevel.replaced', { name: replaced_by });
    return !is_counted && (isProduct ? packages : reported_ddd) ? t('notCounted') : null;
  }

  const columns: TableColumnType<RowLevel>[] = [
    {
      title: t('level'),
      minWidth: 130,
      render: (_value, one) => (
        <>
          <div>{t(`levels.${one.level}`)}</div>
          <Typography.Text type="secondary">{noteOn(one)}</Typography.Text>
        </>
      ),
    },
    figure(t('packages'), (one) => asGiven(one.packages)),
    ...(isProduct ? [] : [figure(t('byLevel.reported'), (one) => asGiven(one.reported_ddd))]),
    figure(<Term name="ddd" />, (one) => format.ddd(one.ddd)),
    figure(t('byLevel.population'), ({ ddd, population }) =>
      ddd !== null && population === null ? t('byLevel.missing') : format.number(population),
    ),
    // One row's DID is often below 0.01.
    figure(<Term name="did" />, (one) => format.number(rounded(one.did))),
  ];
  return (
    <>
      <DataTable label={t('byLevel.title')} rows={row.by_level} columns={columns} />
      <Typography.Text type="secondary">
        {t(isProduct ? 'byLevel.fromPackages' : 'byLevel.fromReported')} {t('byLevel.did')}
      </Typography.Text>
    </>
  );
}
