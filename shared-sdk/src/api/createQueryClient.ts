import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { dismissErrors } from '../app/toast';
import { describeFailure, toastFailure } from './describeFailure';

const FRESH_MS = 30_000;

export function createQueryClient(): QueryClient {
  const toasted = new WeakMap<object, string>();
  return new QueryClient({
    // The cache reports a failure once, however many components watch the query.
    queryCache: new QueryCache({
      onError: (error, query): void => {
        if (query.meta?.isSilent) return;
        toastFailure(error);
        toasted.set(query, describeFailure(error));
      },
      onSuccess: (_data, query): void => {
        if (toasted.has(query)) dismissErrors(toasted.get(query));
        toasted.delete(query);
      },
    }),
    mutationCache: new MutationCache({ onSuccess: () => dismissErrors() }),
    // By default a call would wait without a word while the browser thinks that it is offline.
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
