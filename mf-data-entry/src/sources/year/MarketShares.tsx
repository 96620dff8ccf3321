import { narrowingOf } from '@amc-portal/amc-core';
import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { YearSources } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  DataTable,
  FormDialog,
  NumberInput,
  Section,
} from '@amc-portal/shared-sdk/ui';
import { Button, Form, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { UNNAMED_SOURCE, useEditedYear, useSourceChange } from '../api';
import { SourceSelect } from '../SourceSelect';
import { useTexts } from '../texts';
import { useWording } from '../useWording';
import {
  LineAction,
  SourceCell,
  StratumFields,
  type StratumValues,
  type YearPartProps,
} from './parts';

const SET_SHARE = 'POST sources/market-share/';

type Share = YearSources['market_shares'][number];
type ShareKey = StratumValues & { source: string };

/** 0.07 × 100 is 7.000000000000001. */
const tidy = (value: number): number => Number(value.toPrecision(12));

function keyOf({ source, sector, level }: Share): ShareKey {
  return { source: source || UNNAMED_SOURCE, sector, level };
}

function shareAt({ market_shares }: YearSources, key: ShareKey): number | null {
  const { sector, level } = narrowingOf(key);
  const stored = market_shares.find(
    (one) => keyOf(one).source === key.source && one.sector === sector && one.level === level,
  );
  return stored?.market_share ?? null;
}

function ShareDialog(props: YearPartProps & { share?: Share; onClose: () => void }): ReactElement {
  const { country, year, share, onClose } = props;
  const t = useTexts();
  const format = useFormat();
  const set = useSourceChange(SET_SHARE);
  const [seen, reload] = useEditedYear(country, year, props.sources);
  // A new share has its key only once it is sent.
  const [editedKey, setEditedKey] = useState(share && keyOf(share));
  const stored = editedKey ? shareAt(seen, editedKey) : null;
  const checkPercent = (_: unknown, percent: unknown): Promise<void> =>
    typeof percent === 'number' && percent > 0 && percent <= 100
      ? Promise.resolve()
      : Promise.reject(new Error(t('shares.invalid')));

  return (
    <FormDialog<ShareKey & { market_share: number }>
      title={t('shares.dialog', { year })}
      initialValues={{
        ...(share && keyOf(share)),
        market_share: stored === null ? undefined : tidy(stored * 100),
      }}
      words={{ market_share: stored === null ? '' : format.share(stored) }}
      onSave={({ market_share: percent, ...key }) => {
        setEditedKey(key);
        const before = { market_share: shareAt(seen, key) };
        return set.mutateAsync({
          body: { country, year, ...key, market_share: tidy(percent / 100), before },
        });
      }}
      onStale={reload}
      onClose={onClose}
    >
      <Form.Item name="source" label={t('source')} rules={[{ required: true }]}>
        <SourceSelect country={country} isExistingOnly disabled={Boolean(share)} />
      </Form.Item>
      <Form.Item
        required
        name="market_share"
        label={t('marketShare')}
        rules={[{ validator: checkPercent }]}
      >
        <NumberInput suffix="%" style={{ maxWidth: 160 }} />
      </Form.Item>
      <StratumFields placeholder={t('all')} disabled={Boolean(share)} />
    </FormDialog>
  );
}

export function MarketShares({ country, year, sources }: YearPartProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const wording = useWording();
  const canChange = useCan()('change_glassproductdata') && !sources.is_locked;
  const set = useSourceChange(SET_SHARE);
  const [editing, setEditing] = useState<{ share?: Share }>();
  const [removing, setRemoving] = useState<Share>();

  const actions = {
    title: t('actions'),
    fixed: 'end' as const,
    align: 'end' as const,
    render: (_: unknown, share: Share) => {
      const name = wording.source(share.source);
      return (
        <>
          <LineAction
            action={t('shares.change')}
            name={name}
            onClick={() => setEditing({ share })}
          />
          <LineAction action={t('shares.remove')} name={name} onClick={() => setRemoving(share)} />
        </>
      );
    },
  };

  return (
    <Section title={t('shares.title', { year })} description={t('shares.text')}>
      {sources.market_shares.length === 0 ? (
        <Typography.Text>{t('shares.none')}</Typography.Text>
      ) : (
        <DataTable<Share>
          label={t('shares.title', { year })}
          rows={sources.market_shares}
          pageSize={10}
          columns={[
            {
              title: t('source'),
              render: (_, share) => (
                <SourceCell name={wording.source(share.source)} note={wording.stratum(share)} />
              ),
            },
            {
              title: t('marketShare'),
              dataIndex: 'market_share',
              align: 'end',
              render: format.share,
            },
            ...(canChange ? [actions] : []),
          ]}
        />
      )}
      {canChange && (
        <Button style={{ alignSelf: 'flex-start' }} onClick={() => setEditing({})}>
          {t('shares.set')}
        </Button>
      )}
      {editing && (
        <ShareDialog
          {...{ country, year, sources, ...editing }}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title={t('shares.removeTitle', { name: wording.source(removing.source) })}
          confirmLabel={t('shares.remove')}
          onConfirm={() =>
            set.mutateAsync({ body: { country, year, ...keyOf(removing), market_share: null } })
          }
          onClose={() => setRemoving(undefined)}
        >
          {t('shares.removeText')}
        </ConfirmDialog>
      )}
    </Section>
  );
}
