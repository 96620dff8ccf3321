import { forgetFailedTexts } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import {
  loadApiVersion,
  loadModule,
  usePortalStore,
  type HostedModule,
} from '../modules/portalStore';
import { SHELL_VERSION } from '../modules/shellVersion';
import { useTexts } from '../texts';
import { RetryNotice } from './RetryNotice';

interface ModuleFailureProps {
  modules: HostedModule[];
  problem: 'unreachable' | 'incompatible' | 'otherApi' | 'crashed';
}

export function ModuleFailure({ modules, problem }: ModuleFailureProps): ReactElement {
  const t = useTexts();
  const apiVersion = usePortalStore((portal) => portal.apiVersion);
  const details = modules.map(({ name, descriptor }) =>
    t(`status.${problem}`, {
      module: name,
      range: descriptor?.shell,
      version: SHELL_VERSION,
      apiRange: descriptor?.api,
      apiVersion,
    }),
  );
  if (problem === 'unreachable' || problem === 'crashed') details.push(t('status.tryAgain'));

  function retry(): void {
    forgetFailedTexts();
    void loadApiVersion();
    modules.forEach((module) => void loadModule(module));
  }

  return (
    <RetryNotice title={t('status.moduleFailed')} detail={details.join(' ')} onRetry={retry} />
  );
}
