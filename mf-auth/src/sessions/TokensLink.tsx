import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const TOKENS_PATH = '/profile/api-tokens';

export function TokensLink(): ReactElement | null {
  const t = useTexts();
  return useHasPage(TOKENS_PATH) ? <LinkButton to={TOKENS_PATH}>{t('tokens')}</LinkButton> : null;
}
