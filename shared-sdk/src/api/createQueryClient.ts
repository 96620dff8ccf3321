import { QueryCache, QueryClient } from '@tanstack/react-query';
import { toastFailure } from './describeFailure';

const FRESH_MS = 30_000;

export function createQueryClient(): QueryClient {
  return new QueryClient({
    // The cache reports a failure once, however many components watch the query.
    queryCache: new QueryCache({
      onError: (error, query): void => {
        if (!query.meta?.isSilent) toastFailure(error);
      },
    }),
    // By default an offline call would wait without a word; ours fails with "No Internet".
    defaultOptions: {
      queries: {
        networkMode: 'always',
        retry: false,
        staleTime: FRESH_MS,
        refetchOnWindowFocus: false,
        refetchOnReconnect: true,
      },
      mutations: { networkMode: 'always' },
    },
  });
}
