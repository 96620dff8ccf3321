import type { Profile } from '@amc-portal/shared-sdk/contract';
import { FormDialog, Section } from '@amc-portal/shared-sdk/ui';
import { Flex, Switch } from 'antd';
import { useState, type ReactElement } from 'react';
import { useHasApp } from '../authenticator/api';
import { PasswordField } from '../forms/fields';
import { useTexts } from '../texts';
import { useProfileChange } from './api';

export function TwoStepSection({ profile }: { profile: Profile }): ReactElement {
  const t = useTexts();
  const { save } = useProfileChange('POST auth/user-change-2fa-status/');
  const [wanted, setWanted] = useState<boolean>();
  const { enable_2fa: isOn, email } = profile;
  const hasApp = useHasApp();

  if (hasApp) {
    return <Section title={t('profile.twoStep')}>{t('profile.twoStepByApp')}</Section>;
  }

  return (
    <Section title={t('profile.twoStep')}>
      <Flex gap={12} align="flex-start" style={{ overflowWrap: 'anywhere' }}>
        <Switch checked={isOn} aria-label={t('profile.twoStep')} onChange={(on) => setWanted(on)} />
        {t(isOn ? 'profile.twoStepOn' : 'profile.twoStepOff', { email })}
      </Flex>
      {wanted !== undefined && (
        <FormDialog<{ password: string }>
          title={t(wanted ? 'profile.turnOnTitle' : 'profile.turnOffTitle')}
          saveLabel={t(wanted ? 'profile.turnOn' : 'profile.turnOff')}
          width={420}
          onSave={({ password }) => save({ body: { password, enable_2fa: wanted } })}
          onClose={() => setWanted(undefined)}
        >
          <PasswordField autoFocus />
        </FormDialog>
      )}
    </Section>
  );
}
