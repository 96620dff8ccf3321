import { describeFailure, loadProfile, useSessionStore } from '@amc-portal/shared-sdk';
import { useQuery } from '@tanstack/react-query';
import { Fragment, useEffect, type ReactElement, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { prefetchSignedInLibraries } from '../modules/lazySingletons';
import { Loading } from '../status/Loading';
import { RetryNotice } from '../status/RetryNotice';
import { useTexts } from '../texts';
import { useFreshProfile } from './useFreshProfile';

/** Where a user sets up the authenticator app that their role requires. */
const PROFILE_PATH = '/profile';

function ProfileLoader({ epoch }: { epoch: number }): ReactElement {
  const t = useTexts();
  const { error, isFetching, refetch } = useQuery({
    queryKey: ['profile', epoch],
    queryFn: () => loadProfile().then(() => null),
    meta: { isSilent: true },
  });
  useEffect(prefetchSignedInLibraries, []);

  if (!error || isFetching) return <Loading />;
  return (
    <main>
      <RetryNotice
        title={t('status.profileFailed')}
        detail={describeFailure(error)}
        onRetry={() => void refetch()}
      />
    </main>
  );
}

/** Shows its content once the user's profile is here, and sends visitors to sign in. */
export function SignedInGate({ children }: { children: ReactNode }): ReactElement {
  const { hasToken, profile, epoch, ending } = useSessionStore();
  const { pathname, search, hash } = useLocation();
  useFreshProfile();

  if (!hasToken) {
    // After a logout, the next person at this computer starts from the beginning.
    const from = ending === 'signed-out' ? undefined : pathname + search + hash;
    return <Navigate to="/auth/sign-in" state={{ from }} replace />;
  }
  if (!profile) return <ProfileLoader epoch={epoch} />;
  if (profile.must_set_up_authenticator && pathname !== PROFILE_PATH) {
    return <Navigate to={PROFILE_PATH} replace />;
  }
  return <Fragment key={profile.id}>{children}</Fragment>;
}
