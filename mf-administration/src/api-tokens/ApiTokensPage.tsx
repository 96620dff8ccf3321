import type { ApiToken } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog, EmptyState, Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { useTokenChange, useTokens } from './api';
import { NewTokenDialog } from './NewTokenDialog';
import { useTexts } from './texts';
import { TokenCard, TokenSecret } from './TokenCard';
import { usePermissionNames } from './usePermissionNames';

export function ApiTokensPage(): ReactElement {
  const t = useTexts();
  // Loads the names' texts with the page, which would otherwise blink when the dialog opens.
  usePermissionNames();
  const tokens = useTokens();
  const revoke = useTokenChange('DELETE auth/api-token-revoke/{id}/');
  const [isAdding, setIsAdding] = useState(false);
  const [made, setMade] = useState<{ id: number; secret: string }>();
  const [doomed, setDoomed] = useState<ApiToken>();

  async function confirmRevoke({ id }: ApiToken): Promise<void> {
    await revoke.mutateAsync({ params: { id } });
    if (made?.id === id) setMade(undefined);
  }

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={
        tokens.data && (
          <Button type="primary" onClick={() => setIsAdding(true)}>
            {t('add')}
          </Button>
        )
      }
    >
      {made && <TokenSecret secret={made.secret} />}
      <QueryStates
        query={tokens}
        isEmpty={({ count }) => count === 0}
        empty={<EmptyState title={t('empty')} />}
      >
        {({ results }) => (
          <Flex vertical gap={16}>
            {results.map((token) => (
              <TokenCard key={token.id} token={token} onRevoke={() => setDoomed(token)} />
            ))}
          </Flex>
        )}
      </QueryStates>
      {isAdding && tokens.data && (
        <NewTokenDialog
          grantable={tokens.data.grantable}
          onMade={setMade}
          onClose={() => setIsAdding(false)}
        />
      )}
      {doomed && (
        <ConfirmDialog
          title={t('revokeOne', { name: doomed.name })}
          confirmLabel={t('revoke')}
          onConfirm={() => confirmRevoke(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t('revokeText')}
        </ConfirmDialog>
      )}
    </Page>
  );
}
