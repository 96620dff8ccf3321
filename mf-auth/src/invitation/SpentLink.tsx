import { signOut, useSessionStore } from '@amc-portal/shared-sdk';
import { Alert, Button } from '@amc-portal/shared-sdk/controls';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PATHS } from '../flow/paths';
import { AuthPage } from '../forms/AuthPage';
import { useTexts } from '../texts';

export function SpentLink(): ReactElement {
  const t = useTexts();
  const hasToken = useSessionStore((session) => session.hasToken);
  const links = hasToken ? (
    <Link to="/">{t('invitation.toPortal')}</Link>
  ) : (
    <>
      <Link to={PATHS.signIn}>{t('signIn.title')}</Link>
      <Link to={PATHS.forgotPassword}>{t('forgot.title')}</Link>
    </>
  );

  return (
    <AuthPage title={t('invitation.spentTitle')} intro={t('invitation.spentText')} links={links}>
      {hasToken && (
        <>
          <Alert type="info" showIcon title={t('invitation.signedIn')} />
          <Button size="large" onClick={() => void signOut()}>
            {t('invitation.logout')}
          </Button>
        </>
      )}
    </AuthPage>
  );
}
