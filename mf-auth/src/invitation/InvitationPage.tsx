import { describeFailure, useApiQuery, useSessionStore } from '@amc-portal/shared-sdk';
import { Alert, Button } from '@amc-portal/shared-sdk/controls';
import { useState, type ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { AuthPage } from '../forms/AuthPage';
import { SetPasswordForm } from '../password/SetPasswordForm';
import { useTexts } from '../texts';
import { SpentLink } from './SpentLink';

export function InvitationPage(): ReactElement {
  const t = useTexts();
  const proof = useLocation().hash.slice(1);
  const hasToken = useSessionStore((session) => session.hasToken);
  const [isDone, setIsDone] = useState(false);
  const { data, error, refetch } = useApiQuery(
    'POST auth/user-invitation-check/',
    { body: { proof } },
    { isSilent: true, staleTime: 'static', enabled: !isDone },
  );

  if (isDone) return <Navigate to="/" replace />;
  if (error?.status === 422) return <SpentLink />;
  if (error) {
    return (
      <AuthPage title={t('invitation.title')} intro={describeFailure(error)}>
        <Button size="large" onClick={() => void refetch()}>
          {t('invitation.retry')}
        </Button>
      </AuthPage>
    );
  }
  if (!data) return <AuthPage title={t('invitation.title')} intro={t('invitation.checking')} />;

  const { name, email } = data;
  return (
    <AuthPage title={t('invitation.welcome', { name })} intro={t('invitation.intro', { email })}>
      {hasToken && <Alert type="info" showIcon title={t('invitation.otherUser')} />}
      <SetPasswordForm proof={proof} email={email} onSignedIn={() => setIsDone(true)} />
    </AuthPage>
  );
}
