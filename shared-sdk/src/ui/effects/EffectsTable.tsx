import { Typography } from 'antd';
import type { ReactElement } from 'react';
import type { Headline, YearEffect } from '../../contract';
import { useFormat } from '../../index';
import { CountryName } from '../countries/CountryName';
import { StatusTag } from '../figures/StatusTag';
import { Term } from '../figures/Term';
import { DataTable } from '../layout/DataTable';
import { useTexts } from './texts';

interface EffectsTableProps {
  effects: YearEffect[];
  /** The change is the recalculation of locked years, so they do move. */
  movesLocked?: boolean;
}

/** The years that a change touches, with their figures before and after. */
export function EffectsTable({ effects, movesLocked }: EffectsTableProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  if (effects.length === 0) return <Typography.Text>{t('none')}</Typography.Text>;

  const figures = [
    ['did', 'did', format.did],
    ['access', 'access_share', format.share],
    ['leftOut', 'left_out', format.number],
  ] as const satisfies [string, keyof Headline, unknown][];
  return (
    <>
      <DataTable<YearEffect>
        label={t('title')}
        rows={effects}
        pageSize={5}
        columns={[
          {
            key: 'country',
            title: t('country'),
            render: (_, { country }) => <CountryName iso3={country} />,
          },
          { key: 'year', title: t('year'), dataIndex: 'year' },
          {
            key: 'state',
            title: t('state'),
            render: (_, { status }) => <StatusTag status={status} />,
          },
          ...figures.map(([term, field, show]) => ({
            key: field,
            title: <Term name={term} />,
            align: 'end' as const,
            render: (_: unknown, { before, after }: YearEffect) => (
              <span style={{ whiteSpace: 'nowrap' }}>
                {t('change', { before: show(before[field]), after: show(after[field]) })}
              </span>
            ),
          })),
        ]}
      />
      {!movesLocked && effects.some(({ is_locked }) => is_locked) && (
        <Typography.Text type="secondary">{t('lockedStay')}</Typography.Text>
      )}
    </>
  );
}
