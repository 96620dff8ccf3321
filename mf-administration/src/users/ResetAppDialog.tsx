import { useApiMutation } from '@amc-portal/shared-sdk';
import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function ResetAppDialog({
  user,
  onClose,
}: {
  user: PortalUser;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const reset = useApiMutation('POST auth/user-authenticator-reset/{id}/', {
    invalidates: ['GET auth/user-list/'],
  });
  return (
    <ConfirmDialog
      title={t('app.resetTitle', { name: user.name })}
      confirmLabel={t('app.reset')}
      onConfirm={() => reset.mutateAsync({ params: { id: user.id } })}
      onClose={onClose}
    >
      {t('app.resetText')}
    </ConfirmDialog>
  );
}
