import { useProfile } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { useTexts } from '../texts';

/** Stays until the user has chosen a password. The profile asks beside its own form. */
export function PasswordReminder(): ReactElement | null {
  const t = useTexts();
  const profile = useProfile();
  const isOnProfile = useMatch('/profile') !== null;
  if (!profile?.has_initial_password || isOnProfile) return null;
  return (
    <p className="shell-reminder">
      {t('account.initialPassword')} <Link to="/profile">{t('account.choosePassword')}</Link>
    </p>
  );
}
