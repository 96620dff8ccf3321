import { api, useLanguage, type ApiFailure } from '@amc-portal/shared-sdk';
import type { GlassDetail, WhoReadiness } from '@amc-portal/shared-sdk/contract';
import { useSingleRun, type QueryLike } from '@amc-portal/shared-sdk/ui';
import { useMutation, useQueries, useQueryClient } from '@tanstack/react-query';

export const READINESS = 'GET exports/who-readiness/';

export interface WhichYear {
  country: string;
  year: number;
}

export interface Download {
  start: () => void;
  isRunning: boolean;
  failure: ApiFailure | null;
  forgetFailure: () => void;
}

export function readinessQuery(
  { country, year }: WhichYear,
  detail?: GlassDetail,
): { query: WhichYear & { detail?: GlassDetail } } {
  return { query: { country, year, detail } };
}

/** It has data only once every year has answered. */
export function useReadinessOf(country: string, years: number[]): QueryLike<WhoReadiness[]> {
  const language = useLanguage();
  const results = useQueries({
    queries: years.map((year) => {
      const options = readinessQuery({ country, year });
      return {
        // The key of useApiQuery, so that the page's own year is not asked for twice.
        queryKey: [READINESS, options, language],
        queryFn: ({ signal }: { signal: AbortSignal }) => api(READINESS, { ...options, signal }),
        meta: { isSilent: true },
      };
    }),
  });
  const all = results.flatMap(({ data }) => data?.data ?? []);
  return {
    data: all.length === years.length ? all : undefined,
    error: results.find(({ error }) => error)?.error,
    isFetching: results.some(({ isFetching }) => isFetching),
    refetch: () => Promise.all(results.map(({ refetch }) => refetch())),
  };
}

/** `isListed` is for a file that joins the list of earlier downloads. */
export function useDownload(save: () => Promise<void>, { isListed = false } = {}): Download {
  const queryClient = useQueryClient();
  const { mutateAsync, isPending, error, reset } = useMutation<unknown, ApiFailure>({
    mutationFn: save,
    onSettled: () => {
      if (isListed) void queryClient.invalidateQueries({ queryKey: [READINESS] });
    },
  });
  const start = useSingleRun(() => mutateAsync());
  return { start, isRunning: isPending, failure: error, forgetFailure: reset };
}
