import { useFormat } from '@amc-portal/shared-sdk';
import type { RowDetail, RowLevel } from '@amc-portal/shared-sdk/contract';
import { DataTable, Term } from '@amc-portal/shared-sdk/ui';
import { Typography, type TableColumnType } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { Blank } from './Facts';
import { rounded } from './useSteps';

const FILE_UNITS = ['units', 'ml', 'grams'] as const;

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
  const unit = isProduct && FILE_UNITS.find((one) => one === row.quantity_unit);
  const asGiven = (value: number | null): ReactNode =>
    value === null ? <Blank /> : format.number(value);

  function noteOn(level: RowLevel): string | null {
    const { replaced_by, is_counted, counting, packages, reported_ddd } = level;
    if (replaced_by) return t('byLevel.replaced', { name: replaced_by });
    if (!(isProduct ? packages : reported_ddd)) return null;
    if (counting !== 'counted') return t(`byLevel.${counting}`);
    return is_counted ? null : t('notCounted');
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
    ...(unit ? [figure(t(`byLevel.inFile.${unit}`), (one) => asGiven(one.quantity))] : []),
    figure(t('packages'), (one) => asGiven(one.packages)),
    ...(isProduct ? [] : [figure(t('byLevel.reported'), (one) => asGiven(one.reported_ddd))]),
    figure(<Term name="ddd" />, (one) => format.ddd(one.ddd)),
    figure(t('byLevel.days'), ({ ddd, days }) =>
      format.number(ddd === null || days === 0 ? null : days),
    ),
    figure(t('byLevel.population'), ({ ddd, counting, population }) =>
      ddd !== null && counting === 'counted' && population === null
        ? t('byLevel.missing')
        : format.number(counting === 'counted' ? rounded(population) : null),
    ),
    // One row's DID is often below 0.01.
    figure(<Term name="did" />, (one) => format.number(rounded(one.did))),
  ];
  return (
    <>
      <DataTable label={t('byLevel.title')} rows={row.by_level} columns={columns} />
      <Typography.Text type="secondary">
        {unit && `${t(`byLevel.toPackages.${unit}`)} `}
        {t(isProduct ? 'byLevel.fromPackages' : 'byLevel.fromReported')} {t('byLevel.did')}
      </Typography.Text>
    </>
  );
}
