import { useApiMutation } from '@amc-portal/shared-sdk';
import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function SignOutDialog({
  user,
  onClose,
}: {
  user: PortalUser;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const signOut = useApiMutation('POST auth/user-sign-out/{id}/');
  return (
    <ConfirmDialog
      title={t('signOut.title', { name: user.name })}
      confirmLabel={t('signOut.action')}
      onConfirm={() => signOut.mutateAsync({ params: { id: user.id } })}
      onClose={onClose}
    >
      {t('signOut.text')}
    </ConfirmDialog>
  );
}
