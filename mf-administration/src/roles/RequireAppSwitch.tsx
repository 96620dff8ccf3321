import { useApiMutation, useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Role } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog } from '@amc-portal/shared-sdk/ui';
import { Switch } from 'antd';
import { useState, type ReactElement } from 'react';
import { useMayChange } from './api';
import { useTexts } from './texts';

export function RequireAppSwitch({ role }: { role: Role }): ReactElement {
  const t = useTexts();
  const can = useCan();
  const mayChange = useMayChange();
  const name = useFormat().roleName(role.name);
  const [wanted, setWanted] = useState<'require' | 'waive'>();
  const save = useApiMutation('PUT auth/admin-role-authenticator/{id}/', {
    invalidates: ['GET auth/admin-role-list/', 'GET auth/authenticator/'],
  });

  return (
    <>
      <Switch
        checked={role.requires_authenticator}
        disabled={!can('change_role') || !mayChange(role)}
        aria-label={t('app.switch', { name })}
        onChange={(isOn) => setWanted(isOn ? 'require' : 'waive')}
      />
      {wanted && (
        <ConfirmDialog
          title={t(`app.${wanted}Title`, { name })}
          confirmLabel={t(`app.${wanted}`)}
          isDestructive={false}
          onConfirm={() =>
            save.mutateAsync({
              params: { id: role.id },
              body: { is_required: wanted === 'require' },
            })
          }
          onClose={() => setWanted(undefined)}
        >
          {t(`app.${wanted}Text`)}
        </ConfirmDialog>
      )}
    </>
  );
}
