import { i18n, useLanguage, watchSession } from '@amc-portal/shared-sdk';
import { Suspense, useEffect, type ReactElement } from 'react';
import { startPortal, usePortalStore } from '../modules/portalStore';
import { Loading } from '../status/Loading';
import { PortalFailure } from '../status/PortalFailure';
import { PortalRoutes } from './PortalRoutes';

export function Portal(): ReactElement {
  const status = usePortalStore((portal) => portal.status);
  const language = useLanguage();

  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dir = i18n.dir(language);
  }, [language]);

  useEffect(() => (status === 'ready' ? watchSession() : undefined), [status]);

  if (status === 'loading') return <Loading />;
  if (status === 'failed') return <PortalFailure onRetry={() => void startPortal()} />;
  return (
    <Suspense fallback={<Loading />}>
      <PortalRoutes />
    </Suspense>
  );
}
