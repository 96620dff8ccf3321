import { useApiQuery, useDeploymentStore, type ModuleHealth } from '@amc-portal/shared-sdk';
import type { ServerStatus } from '@amc-portal/shared-sdk/contract';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';
import { useQuery } from '@tanstack/react-query';

const KEEP_CURRENT = { staleTime: 0, refetchInterval: 30_000 };

export function useModuleHealth(): QueryLike<ModuleHealth[]> {
  const { checkModules } = useDeploymentStore();
  return useQuery({ queryKey: ['module-health'], queryFn: checkModules, ...KEEP_CURRENT });
}

export function useServerStatus(): QueryLike<ServerStatus> {
  return useApiQuery(
    'GET system/status/',
    {},
    { select: ({ data }) => data, isSilent: true, ...KEEP_CURRENT },
  );
}
