import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Tier, YearSources } from '@amc-portal/shared-sdk/contract';
import { DataTable, FormDialog, Section, Term, usePartYearNote } from '@amc-portal/shared-sdk/ui';
import { Tag, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useSourceChange } from '../api';
import { useTexts } from '../texts';
import { useWording } from '../useWording';
import { LineAction, StratumFields, type StratumValues, type YearPartProps } from './parts';

type TierTotal = YearSources['tiers'][number];

const COUNTING = { all: 'counted', part: 'part', none: 'other_tier' } as const;

export function Tiers({ country, year, sources }: YearPartProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const wording = useWording();
  const partYearNote = usePartYearNote();
  const canChange = useCan()('change_glassproductdata') && !sources.is_locked;
  const choose = useSourceChange('POST sources/counted-tier/');
  const [tier, setTier] = useState<Tier>();
  // A tier of hospitals that do not count nationally gains nothing by being chosen.
  const isOutranked = (one: Tier): boolean =>
    sources.reports.some((report) => report.tier === one && report.counting === 'other_tier');

  function describeMonths({ tier: one, months }: TierTotal): string {
    const lacksMonths = sources.reports.some(
      (report) => report.tier === one && report.months.length < months.length,
    );
    return partYearNote({ months, estimated_share: Number(lacksMonths) }) ?? format.months(months);
  }

  const action = {
    title: t('actions'),
    fixed: 'end' as const,
    align: 'end' as const,
    render: (_: unknown, total: TierTotal) =>
      isOutranked(total.tier) && (
        <LineAction
          action={t('tierChoice.choose')}
          name={t(`tiers.${total.tier}`)}
          onClick={() => setTier(total.tier)}
        />
      ),
  };
  const hasChoice = canChange && sources.tiers.some((total) => isOutranked(total.tier));

  return (
    <Section title={t('tierChoice.title')} description={t('tierChoice.text')}>
      <DataTable<TierTotal>
        label={t('tierChoice.title')}
        rows={sources.tiers}
        columns={[
          { title: t('tier'), render: (_, total) => t(`tiers.${total.tier}`) },
          { title: t('reports.months'), render: (_, total) => describeMonths(total) },
          { title: <Term name="did" />, dataIndex: 'did', align: 'end', render: format.did },
          { title: <Term name="ddd" />, dataIndex: 'ddd', align: 'end', render: format.ddd },
          {
            title: t('inFigures'),
            render: (_, { counts }) => (
              <Tag variant="outlined" color={counts === 'none' ? undefined : 'success'}>
                {t(`counting.${COUNTING[counts]}`)}
              </Tag>
            ),
          },
          ...(hasChoice ? [action] : []),
        ]}
      />
      {sources.chosen_tiers
        .filter(({ sector, level }) => sector ?? level)
        .map((chosen) => (
          <Typography.Text key={`${chosen.sector} ${chosen.level}`} type="secondary">
            {t('tierChoice.chosen', {
              tier: t(`tiers.${chosen.tier}`),
              stratum: wording.stratum(chosen),
            })}
          </Typography.Text>
        ))}
      {tier && (
        <FormDialog<StratumValues>
          title={t('tierChoice.dialog', { year, tier: t(`tiers.${tier}`) })}
          saveLabel={t('tierChoice.choose')}
          onSave={(stratum) => choose.mutateAsync({ body: { country, year, tier, ...stratum } })}
          onClose={() => setTier(undefined)}
        >
          <p>{t('tierChoice.effect')}</p>
          <StratumFields placeholder={t('all')} />
        </FormDialog>
      )}
    </Section>
  );
}
