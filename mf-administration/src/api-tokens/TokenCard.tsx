import { useFormat } from '@amc-portal/shared-sdk';
import type { ApiToken } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Tag, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { usePermissionNames } from './usePermissionNames';

export function TokenSecret({ secret }: { secret: string }): ReactElement {
  const t = useTexts();
  return (
    <Alert
      type="success"
      title={t('shownOnce')}
      description={
        <Typography.Text
          copyable
          dir="ltr"
          style={{ fontFamily: 'monospace', overflowWrap: 'anywhere' }}
        >
          {secret}
        </Typography.Text>
      }
    />
  );
}

export function TokenCard({
  token,
  onRevoke,
}: {
  token: ApiToken;
  onRevoke: () => void;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const named = usePermissionNames();
  const { name, address, last_used_at } = token;
  const end = t(token.is_expired ? 'expired' : 'expires', {
    time: format.dateTime(token.expires_at),
  });
  const use = last_used_at
    ? t('used', { time: format.dateTime(last_used_at), address })
    : t('unused');

  return (
    <Section
      title={name}
      description={`${end} · ${use}`}
      tools={
        <Button danger aria-label={t('revokeOne', { name })} onClick={onRevoke}>
          {t('revoke')}
        </Button>
      }
    >
      <Flex wrap gap={4}>
        {named(token.permissions).map(({ value, label }) => (
          <Tag key={value} style={{ whiteSpace: 'normal' }}>
            {label}
          </Tag>
        ))}
      </Flex>
    </Section>
  );
}
