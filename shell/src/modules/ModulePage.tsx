import { useLocalText, type HostedPage } from '@amc-portal/shared-sdk';
import { Suspense, type ReactElement } from 'react';
import { useDocumentTitle } from '../app/useDocumentTitle';
import { Loading } from '../status/Loading';
import { ModuleFailure } from '../status/ModuleFailure';
import { misfitOf } from './misfitOf';
import { PageBoundary } from './PageBoundary';
import { pageElement } from './pageElement';
import { usePortalStore } from './portalStore';

export function ModulePage({ page }: { page: HostedPage }): ReactElement {
  const module = usePortalStore(({ modules }) =>
    modules.find(({ name }) => name === page.moduleName),
  );
  const apiVersion = usePortalStore((portal) => portal.apiVersion);
  useDocumentTitle(useLocalText()(page.title));

  if (!module?.descriptor || module.status === 'loading') return <Loading />;
  if (module.status === 'failed') return <ModuleFailure modules={[module]} problem="unreachable" />;
  const misfit = misfitOf(module.descriptor, apiVersion);
  if (misfit) return <ModuleFailure modules={[module]} problem={misfit} />;
  return (
    <PageBoundary module={module}>
      <Suspense fallback={<Loading />}>{pageElement(module.descriptor, page)}</Suspense>
    </PageBoundary>
  );
}
