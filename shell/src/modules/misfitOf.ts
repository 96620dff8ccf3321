import type { ModuleDescriptor } from '@amc-portal/shared-sdk';
import satisfies from 'semver/functions/satisfies';
import { SHELL_VERSION } from './shellVersion';

/** Why a module cannot run with this shell and this API. */
export function misfitOf(
  { shell, api }: ModuleDescriptor,
  apiVersion: string,
): 'incompatible' | 'otherApi' | undefined {
  if (!satisfies(SHELL_VERSION, shell)) return 'incompatible';
  return satisfies(apiVersion, api) ? undefined : 'otherApi';
}
