import { Alert, Flex, Typography } from 'antd';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { YearEffect, YearEffects } from '../../contract';
import { useFormat } from '../../index';
import { CountryName } from '../countries/CountryName';
import { StatusTag } from '../figures/StatusTag';
import { Term } from '../figures/Term';
import { DataTable } from '../layout/DataTable';
import { usePartYearNote } from './HeadlineDid';
import { useTexts } from './texts';

/** Years that do move, with their figures before and after. */
export function MovingYears({ years }: { years: YearEffect[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const noteOf = usePartYearNote();
  const change = (before: string, after: string): ReactElement => (
    <div style={{ whiteSpace: 'nowrap' }}>{t('change', { before, after })}</div>
  );

  function monthsOf({ before, after }: YearEffect): string | null {
    const [earlier, later] = [noteOf(before), noteOf(after)];
    if (earlier === later || before.did === null) return later;
    if (after.did === null) return earlier;
    return t('change', { before: earlier ?? t('wholeYear'), after: later ?? t('wholeYear') });
  }

  return (
    <DataTable<YearEffect>
      label={t('title')}
      rows={years}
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
        {
          key: 'did',
          title: <Term name="did" />,
          align: 'end',
          render: (_, year) => (
            <>
              {change(format.did(year.before.did), format.did(year.after.did))}
              <Typography.Text type="secondary" style={{ fontSize: 12 }}>
                {monthsOf(year)}
              </Typography.Text>
            </>
          ),
        },
        ...(
          [
            ['ddd', 'ddd', format.ddd],
            ['access', 'access_share', format.share],
            ['leftOut', 'left_out', format.number],
          ] as const
        ).map(([term, field, show]) => ({
          key: field,
          title: <Term name={term} />,
          align: 'end' as const,
          render: (_: unknown, { before, after }: YearEffect) =>
            change(show(before[field]), show(after[field])),
        })),
      ]}
    />
  );
}

function Effects({ open, locked }: { open: YearEffect[]; locked: ReactNode[] }): ReactElement {
  const t = useTexts();
  return (
    <Flex vertical gap={12}>
      {open.length > 0 ? <MovingYears years={open} /> : <span>{t('none')}</span>}
      {locked.length > 0 && (
        <Alert
          type="info"
          showIcon
          title={t('lockedStay')}
          description={locked.map((name, index) => (
            <Fragment key={index}>
              {index > 0 && ' · '}
              {name}
            </Fragment>
          ))}
        />
      )}
    </Flex>
  );
}

/** What a change to the reference tables does, in any country. A locked year is only named. */
export function EffectsTable({ effects }: { effects: YearEffect[] }): ReactElement {
  const locked = effects
    .filter(({ is_locked }) => is_locked)
    .map(({ country, year }) => (
      <span key={`${country} ${year}`}>
        <CountryName iso3={country} /> {year}
      </span>
    ));
  return <Effects open={effects.filter(({ is_locked }) => !is_locked)} locked={locked} />;
}

/** What a change to one country's products or sources does. A locked year is only named. */
export function YearEffectsPreview({ effects }: { effects: YearEffects }): ReactElement {
  return <Effects open={effects.years} locked={effects.locked_years} />;
}
