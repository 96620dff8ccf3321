import { useFormat } from '@amc-portal/shared-sdk';
import type { UserSession } from '@amc-portal/shared-sdk/contract';
import { SESSION_DAYS } from '@amc-portal/shared-sdk/limits';
import { FormDialog, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Tag, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { PasswordField } from '../forms/fields';
import { useEndSessions, useSessions } from './api';
import { useTexts } from './texts';

export function SessionsSection(): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const sessions = useSessions();
  const end = useEndSessions();
  const [ending, setEnding] = useState<{ title: string; id?: number }>();

  function nameOf({ browser, system }: UserSession): string {
    if (!browser) return t('unknownBrowser');
    return system ? t('browserOn', { browser, system }) : browser;
  }

  function row(session: UserSession): ReactElement {
    const { id, address, is_current } = session;
    const title = t('endOne', { name: nameOf(session) });
    return (
      <Flex component="li" key={id} gap={8} justify="space-between" align="center">
        <Flex vertical style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Flex wrap gap="0 8px" align="center">
            <strong>{nameOf(session)}</strong>
            <bdi>{address}</bdi>
            {is_current && <Tag>{t('here')}</Tag>}
          </Flex>
          <Typography.Text type="secondary">
            {t('times', {
              first: format.dateTime(session.created_at),
              last: format.dateTime(session.last_used_at),
            })}
          </Typography.Text>
        </Flex>
        {!is_current && (
          <Button aria-label={title} onClick={() => setEnding({ title, id })}>
            {t('end')}
          </Button>
        )}
      </Flex>
    );
  }

  return (
    <Section
      title={t('title')}
      description={t('limits', SESSION_DAYS)}
      tools={
        (sessions.data?.count ?? 0) > 1 && (
          <Button onClick={() => setEnding({ title: t('endOthers') })}>{t('endOthers')}</Button>
        )
      }
    >
      <QueryStates query={sessions}>
        {({ results }) => (
          <Flex component="ul" vertical gap={12} style={{ margin: 0, padding: 0 }}>
            {results.map(row)}
          </Flex>
        )}
      </QueryStates>
      {ending && (
        <FormDialog<{ password: string }>
          title={ending.title}
          saveLabel={t('end')}
          width={420}
          onSave={({ password }) => end(password, ending.id)}
          onClose={() => setEnding(undefined)}
        >
          <PasswordField autoFocus />
        </FormDialog>
      )}
    </Section>
  );
}
