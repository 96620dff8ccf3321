import { loadProfile, toastFailure } from '@amc-portal/shared-sdk';
import type { AuthenticatorKey, AuthenticatorStatus } from '@amc-portal/shared-sdk/contract';
import { FormDialog, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { AppCodeField } from '../code/AppCodeField';
import { PasswordField } from '../forms/fields';
import { useTexts } from '../texts';
import { useAuthenticator, useAuthenticatorChange } from './api';
import { KeyDialog } from './KeyDialog';

type Action = 'setUp' | 'replace' | 'renew' | 'remove';

interface Credentials {
  password: string;
  otp?: string;
}

function actionsFor({ state, is_required }: AuthenticatorStatus): Action[] {
  if (state === 'off') return ['setUp'];
  return is_required ? ['replace', 'renew'] : ['replace', 'renew', 'remove'];
}

function StatusText({ status }: { status: AuthenticatorStatus }): ReactElement {
  const t = useTexts();
  const { state, is_required, recovery_codes_left } = status;
  if (state === 'unreadable') return <Alert type="warning" showIcon title={t('app.unreadable')} />;
  if (state === 'on') return <div>{t('app.on', { left: recovery_codes_left })}</div>;
  return (
    <>
      {is_required && <Alert type="warning" showIcon title={t('app.required')} />}
      <div>{t('app.off')}</div>
    </>
  );
}

export function AuthenticatorSection({
  onRecoveryCodes,
}: {
  onRecoveryCodes: (codes: string[]) => void;
}): ReactElement {
  const t = useTexts();
  const [action, setAction] = useState<Action>();
  const [newKey, setNewKey] = useState<AuthenticatorKey>();
  const begin = useAuthenticatorChange('POST auth/authenticator-begin/');
  const confirm = useAuthenticatorChange('POST auth/authenticator-confirm/');
  const renew = useAuthenticatorChange('POST auth/authenticator-recovery-codes/');
  const remove = useAuthenticatorChange('POST auth/authenticator-remove/');

  async function act(body: Credentials): Promise<void> {
    if (action === 'remove') await remove.mutateAsync({ body });
    else if (action === 'renew')
      onRecoveryCodes((await renew.mutateAsync({ body })).recovery_codes);
    else setNewKey(await begin.mutateAsync({ body }));
  }

  async function turnOn(otp: string): Promise<void> {
    onRecoveryCodes((await confirm.mutateAsync({ body: { otp } })).recovery_codes);
    loadProfile().catch(toastFailure);
  }

  return (
    <Section title={t('app.title')}>
      <QueryStates query={useAuthenticator()}>
        {(status) => (
          <>
            <StatusText status={status} />
            <Flex wrap gap={8}>
              {actionsFor(status).map((one) => (
                <Button
                  key={one}
                  type={one === 'setUp' ? 'primary' : 'default'}
                  danger={one === 'remove'}
                  onClick={() => setAction(one)}
                >
                  {t(`app.actions.${one}`)}
                </Button>
              ))}
            </Flex>
          </>
        )}
      </QueryStates>
      {action && (
        <FormDialog<Credentials>
          title={t(`app.actions.${action}`)}
          saveLabel={t(action === 'remove' ? 'app.actions.remove' : 'app.continue')}
          width={420}
          onSave={act}
          onClose={() => setAction(undefined)}
        >
          <p>{t(`app.effects.${action}`)}</p>
          <PasswordField autoFocus />
          {action !== 'setUp' && <AppCodeField />}
        </FormDialog>
      )}
      {newKey && (
        <KeyDialog appKey={newKey} onConfirm={turnOn} onClose={() => setNewKey(undefined)} />
      )}
    </Section>
  );
}
