import { Button, Form, Input } from '@amc-portal/shared-sdk/controls';
import { useState, type ReactElement } from 'react';
import { BackToSignIn } from '../flow/FlowLink';
import { AuthForm } from '../forms/AuthForm';
import { AuthPage } from '../forms/AuthPage';
import { useTexts } from '../texts';
import { CodeField } from './CodeField';

// Six groups of four, however they are set apart.
const RECOVERY_CODE = /^[^\p{L}\p{N}]*([\p{L}\p{N}][^\p{L}\p{N}]*){24}$/u;

interface AppCodeStepProps {
  email: string;
  onSubmit: (otp: string) => Promise<void>;
}

function RecoveryCodeField(): ReactElement {
  const t = useTexts();
  const message = t('code.recoveryInvalid');
  return (
    <Form.Item
      name="otp"
      label={t('code.recoveryLabel')}
      extra={t('code.noRecovery')}
      rules={[
        { required: true, message },
        { pattern: RECOVERY_CODE, message, validateTrigger: [] },
      ]}
    >
      <Input dir="ltr" autoComplete="off" autoCapitalize="none" spellCheck={false} autoFocus />
    </Form.Item>
  );
}

/** The second step of a user who has an authenticator app. */
export function AppCodeStep({ email, onSubmit }: AppCodeStepProps): ReactElement {
  const t = useTexts();
  const [isRecovering, setIsRecovering] = useState(false);
  return (
    <AuthPage
      title={t('code.title')}
      intro={t(isRecovering ? 'code.recoveryIntro' : 'code.appIntro', { email })}
      links={<BackToSignIn />}
    >
      <AuthForm<{ otp: string }>
        key={String(isRecovering)}
        submitLabel={t('code.submit')}
        onSubmit={({ otp }) => onSubmit(otp)}
      >
        {isRecovering ? <RecoveryCodeField /> : <CodeField />}
      </AuthForm>
      <Button block size="large" onClick={() => setIsRecovering(!isRecovering)}>
        {t(isRecovering ? 'code.useApp' : 'code.useRecovery')}
      </Button>
    </AuthPage>
  );
}
