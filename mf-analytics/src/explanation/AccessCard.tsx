import { ACCESS_TARGETS } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { AccessGap, Slice } from '@amc-portal/shared-sdk/contract';
import { DataTable, QueryStates, Section, Term } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useAwareSlices, useTotal, type CountryYear } from '../dashboard/api';
import { useSubject } from '../dashboard/useChartContext';
import { useAccessGap } from './api';
import { useTexts } from './texts';

const MOST_SUBSTANCES = 5;

function Distance({ gap }: { gap: AccessGap }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { target, is_met, ddd_to_move, watch_ddd, unclassified_ddd } = gap;
  // Rounded so that the sentence stays true: one DDD fewer would miss the target. The millionth
  // keeps 200.00000000000003 from becoming 201.
  const ddd = is_met ? Math.floor(gap.ddd_to_spare + 1e-6) : Math.ceil(ddd_to_move - 1e-6);
  const values = {
    target,
    share: format.share(gap.access_share),
    ddd: format.ddd(ddd),
    total: format.ddd(gap.total_ddd),
  };
  return (
    <Flex vertical gap={4}>
      <Typography.Text strong style={{ fontSize: 16 }}>
        {t(is_met ? 'access.met' : 'access.missed', values)}
      </Typography.Text>
      <div>{t(is_met ? 'access.spare' : 'access.meaning', values)}</div>
      {!is_met && (
        <div>
          {ddd_to_move <= watch_ddd
            ? t('access.ofWatch', { share: format.missingShare(ddd_to_move / watch_ddd) })
            : t('access.beyondWatch')}
        </div>
      )}
      {gap.is_by_did && <div>{t('access.byDid')}</div>}
      {unclassified_ddd > 0 && (
        <div>{t('access.unclassified', { ddd: format.ddd(unclassified_ddd) })}</div>
      )}
    </Flex>
  );
}

function WatchTable({ gap, view }: { gap: AccessGap; view: CountryYear }): ReactElement {
  const watchShare = useAwareSlices(view).data?.find(({ code }) => code === 'Watch')?.share;
  const t = useTexts();
  const format = useFormat();
  return (
    <DataTable<Slice>
      label={t('access.watch')}
      rows={gap.watch.slice(0, MOST_SUBSTANCES)}
      columns={[
        { title: t('access.watch'), render: (_, { code, name }) => `${code} ${name}` },
        { title: <Term name="ddd" />, align: 'end', render: (_, { ddd }) => format.ddd(ddd) },
        {
          title: t('access.shareOfWatch'),
          align: 'end',
          render: (_, { share }) => format.share(share),
        },
        {
          title: t('access.shareOfAll'),
          align: 'end',
          render: (_, { share }) => format.share(share && watchShare && share * watchShare),
        },
      ]}
    />
  );
}

export function AccessCard({ view }: { view: CountryYear }): ReactElement {
  const t = useTexts();
  const total = useTotal(view).data;
  return (
    <Section
      title={t('access.title', { target: ACCESS_TARGETS.un })}
      description={useSubject(view, total)}
    >
      <QueryStates query={useAccessGap(view)}>
        {(gap) =>
          gap ? (
            <>
              <Distance gap={gap} />
              {gap.watch.length > 0 && <WatchTable gap={gap} view={view} />}
              <Typography.Text type="secondary">{t('access.notAdvice')}</Typography.Text>
            </>
          ) : (
            t(total?.is_aware_unknown ? 'access.unknown' : 'access.none')
          )
        }
      </QueryStates>
    </Section>
  );
}
