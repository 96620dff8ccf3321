import { usePageStore, type HostedPage } from '@amc-portal/shared-sdk';
import { lazy, type ReactElement } from 'react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import { AuthLayout } from '../layout/AuthLayout';
import { GuardedPage } from '../session/GuardedPage';
import { SignedInGate } from '../session/SignedInGate';
import { SignedOutGate } from '../session/SignedOutGate';
import { UnknownPage } from '../status/UnknownPage';

const AppLayout = lazy(async () => ({ default: (await import('../layout/AppLayout')).AppLayout }));

function routesOf(pages: HostedPage[], layout: HostedPage['layout'], rest: string): RouteObject[] {
  return [
    ...pages
      .filter((page) => page.layout === layout)
      .map((page) => ({ path: page.path, element: <GuardedPage key={page.path} page={page} /> })),
    { path: rest, element: <UnknownPage /> },
  ];
}

export function PortalRoutes(): ReactElement | null {
  const pages = usePageStore((store) => store.pages);
  return useRoutes([
    {
      element: (
        <SignedOutGate>
          <AuthLayout />
        </SignedOutGate>
      ),
      children: routesOf(pages, 'auth', '/auth/*'),
    },
    {
      element: (
        <SignedInGate>
          <AppLayout />
        </SignedInGate>
      ),
      children: routesOf(pages, 'app', '*'),
    },
  ]);
}
