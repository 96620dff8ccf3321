import { useMenuPages } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { usePortalStore } from '../modules/portalStore';
import { ErrorPage } from './ErrorPage';
import { Loading } from './Loading';
import { ModuleFailure } from './ModuleFailure';

/** A path that no known page has. It is a 404 only once every module has answered. */
export function UnknownPage(): ReactElement {
  const unheard = usePortalStore((portal) => portal.modules).filter((module) => !module.descriptor);
  const [firstPage] = useMenuPages();
  const { pathname } = useLocation();

  if (unheard.some(({ status }) => status === 'loading')) return <Loading />;
  if (unheard.length > 0) return <ModuleFailure modules={unheard} problem="unreachable" />;
  // A deployment may have no dashboard.
  if (pathname === '/' && firstPage) return <Navigate to={firstPage.path} replace />;
  return <ErrorPage status={404} />;
}
