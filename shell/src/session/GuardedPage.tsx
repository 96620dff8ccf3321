import { canOpen, useCan, type HostedPage } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { ModulePage } from '../modules/ModulePage';
import { ErrorPage } from '../status/ErrorPage';

export function GuardedPage({ page }: { page: HostedPage }): ReactElement {
  return canOpen(page, useCan()) ? <ModulePage page={page} /> : <ErrorPage status={403} />;
}
