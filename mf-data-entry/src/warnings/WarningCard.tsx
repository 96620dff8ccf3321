import { useFormat } from '@amc-portal/shared-sdk';
import type { Warning } from '@amc-portal/shared-sdk/contract';
import { Flex, Tag, theme, Typography } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTexts } from './texts';

interface WarningCardProps {
  warning: Warning;
  state: 'open' | 'fixed' | 'dismissed';
  /** What was or can be done about it. */
  children: ReactNode;
}

const EDGES = { open: 'colorWarning', fixed: 'colorSuccess', dismissed: 'colorBorder' } as const;

function Effect({ warning }: { warning: Warning }): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const { effect_did: did, effect_share: share } = warning;
  const effect = did ?? share;
  if (!effect) return null;
  const size = did === null ? 'share' : share === null ? 'did' : 'both';
  return (
    <span>
      {t(`effect.${effect < 0 ? 'fall' : 'rise'}.${size}`, {
        did: format.did(Math.abs(did ?? 0)),
        share: format.share(Math.abs(share ?? 0)),
      })}
    </span>
  );
}

function Places({ places }: Pick<Warning, 'places'>): ReactElement | null {
  const t = useTexts();
  const names = places.map(({ sheet, row }) =>
    row === null ? t('places.entry') : t(sheet ? 'places.inSheet' : 'places.row', { sheet, row }),
  );
  if (names.length === 0) return null;
  return (
    <Typography.Text type="secondary">
      {t('places.title', { places: [...new Set(names)].join(' · ') })}
    </Typography.Text>
  );
}

export function WarningCard({ warning, state, children }: WarningCardProps): ReactElement {
  const titleId = useId();
  const { token } = theme.useToken();
  return (
    <li
      aria-labelledby={titleId}
      style={{
        listStyle: 'none',
        padding: 12,
        overflowWrap: 'anywhere',
        border: `1px solid ${token.colorBorderSecondary}`,
        borderInlineStart: `4px solid ${token[EDGES[state]]}`,
        borderRadius: token.borderRadius,
      }}
    >
      <Flex vertical gap={4}>
        <div id={titleId}>
          <Tag style={{ marginInlineEnd: 8 }}>{warning.year}</Tag>
          <Typography.Text strong>{warning.message}</Typography.Text>
        </div>
        {state !== 'fixed' && (
          <>
            <span>{warning.cause}</span>
            <Effect warning={warning} />
          </>
        )}
        <Places places={warning.places} />
        {children}
      </Flex>
    </li>
  );
}

export function WarningGroup(props: { title: string; children: ReactNode }): ReactElement {
  const titleId = useId();
  return (
    <Flex vertical gap={8}>
      <Typography.Text id={titleId} type="secondary" strong>
        {props.title}
      </Typography.Text>
      <Flex component="ul" aria-labelledby={titleId} vertical gap={8}>
        {props.children}
      </Flex>
    </Flex>
  );
}
