import { forgetFailedTexts } from '@amc-portal/shared-sdk';
import type { ReactElement } from 'react';
import { loadModule, type HostedModule } from '../modules/portalStore';
import { SHELL_VERSION } from '../modules/shellVersion';
import { useTexts } from '../texts';
import { RetryNotice } from './RetryNotice';

interface ModuleFailureProps {
  modules: HostedModule[];
  problem: 'unreachable' | 'incompatible' | 'crashed';
}

export function ModuleFailure({ modules, problem }: ModuleFailureProps): ReactElement {
  const t = useTexts();
  const details = modules.map(({ name, descriptor }) =>
    t(`status.${problem}`, { module: name, range: descriptor?.shell, version: SHELL_VERSION }),
  );
  if (problem !== 'incompatible') details.push(t('status.tryAgain'));

  function retry(): void {
    forgetFailedTexts();
    modules.forEach((module) => void loadModule(module));
  }

  return (
    <RetryNotice title={t('status.moduleFailed')} detail={details.join(' ')} onRetry={retry} />
  );
}
