import type { RouteObject } from 'react-router-dom';
import { PortalFailure } from '../status/PortalFailure';
import { Portal } from './Portal';

// The pages are known only at run time, so one route takes every path. A data router is still
// what lets a page warn before the user leaves unsaved work.
export const rootRoutes: RouteObject[] = [
  {
    path: '*',
    element: <Portal />,
    errorElement: <PortalFailure onRetry={() => window.location.reload()} />,
  },
];
