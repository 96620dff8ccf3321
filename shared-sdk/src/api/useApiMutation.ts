import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from '../app/toast';
import type { CallName, Reply } from '../contract';
import { callApi } from './api';
import type { ApiFailure } from './ApiFailure';
import type { CallOptions, RequestParts } from './callOptions';
import { toastFailure } from './describeFailure';
import { useRefresh, type Touched } from './useRefresh';

export interface ApiMutationOptions {
  /** The queries that a success makes stale. */
  invalidates?: Touched;
  /** No toast, on success or failure: the page shows the outcome. */
  isSilent?: boolean;
}

export type ApiMutation<Name extends CallName> = UseMutationResult<
  Reply<Name>,
  ApiFailure,
  CallOptions<Name>
>;

export function useApiMutation<Name extends CallName>(
  name: Name,
  { invalidates = [], isSilent = false }: ApiMutationOptions = {},
): ApiMutation<Name> {
  const refresh = useRefresh(invalidates);
  return useMutation<Reply<Name>, ApiFailure, CallOptions<Name>>({
    mutationFn: (options) => callApi(name, options as RequestParts),
    onSuccess: (reply) => {
      const { message } = reply as { message?: string };
      if (message && !isSilent) toast.success(message);
      refresh.afterSuccess();
    },
    onError: (error) => {
      if (!isSilent) toastFailure(error);
      refresh.afterFailure(error);
    },
  });
}
