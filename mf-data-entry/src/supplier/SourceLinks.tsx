import { useFormat } from '@amc-portal/shared-sdk';
import { EmptyState, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useLinkChange, useLinks } from './api';
import { useTexts } from './texts';

interface SourceLinksProps {
  source: { id: number };
}

/** Gives, lists and revokes the links with which a source sends its own files. */
export function SourceLinks({ source: { id } }: SourceLinksProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const links = useLinks(id);
  const give = useLinkChange('POST sources/link-create/{id}/');
  const revoke = useLinkChange('POST sources/link-revoke/{id}/');
  const url = give.data?.data.url;

  return (
    <Flex vertical gap={12}>
      <Typography.Text type="secondary">{t('linksPurpose')}</Typography.Text>
      {url && (
        <Alert
          type="success"
          title={t('shownOnce')}
          description={
            <Typography.Text copyable dir="ltr" style={{ overflowWrap: 'anywhere' }}>
              {url}
            </Typography.Text>
          }
        />
      )}
      <QueryStates
        query={links}
        isEmpty={({ count }) => count === 0}
        empty={<EmptyState title={t('noLinks')} />}
      >
        {({ results }) =>
          results.map((link) => (
            <Flex key={link.id} wrap gap={8} align="center" justify="space-between">
              {t('linkDates', {
                given: format.dateTime(link.created_at),
                ends: format.date(link.expires_at),
              })}
              <Button
                danger
                disabled={revoke.isPending}
                onClick={() =>
                  revoke.mutate({ params: { id: link.id } }, { onSuccess: give.reset })
                }
              >
                {t('revoke')}
              </Button>
            </Flex>
          ))
        }
      </QueryStates>
      <Button
        type="primary"
        loading={give.isPending}
        onClick={() => give.mutate({ params: { id } })}
      >
        {t('giveLink')}
      </Button>
    </Flex>
  );
}
