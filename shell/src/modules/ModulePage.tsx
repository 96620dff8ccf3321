import { useLocalText, type HostedPage } from '@amc-portal/shared-sdk';
import { Suspense, type ReactElement } from 'react';
import satisfies from 'semver/functions/satisfies';
import { useDocumentTitle } from '../app/useDocumentTitle';
import { Loading } from '../status/Loading';
import { ModuleFailure } from '../status/ModuleFailure';
import { PageBoundary } from './PageBoundary';
import { pageElement } from './pageElement';
import { usePortalStore } from './portalStore';
import { SHELL_VERSION } from './shellVersion';

export function ModulePage({ page }: { page: HostedPage }): ReactElement {
  const module = usePortalStore(({ modules }) =>
    modules.find(({ name }) => name === page.moduleName),
  );
  useDocumentTitle(useLocalText()(page.title));

  if (!module?.descriptor || module.status === 'loading') return <Loading />;
  if (module.status === 'failed') return <ModuleFailure modules={[module]} problem="unreachable" />;
  if (!satisfies(SHELL_VERSION, module.descriptor.shell)) {
    return <ModuleFailure modules={[module]} problem="incompatible" />;
  }
  return (
    <PageBoundary module={module}>
      <Suspense fallback={<Loading />}>{pageElement(module.descriptor, page)}</Suspense>
    </PageBoundary>
  );
}
