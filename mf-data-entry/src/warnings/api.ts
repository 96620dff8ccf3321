import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';

const LIST = 'GET glass-data/warning-list/';
const FIX = 'POST glass-data/warning-fix/';
const DISMISS = 'POST glass-data/warning-dismiss/';
const RESTORE = 'POST glass-data/warning-restore/';

export interface WhichYear {
  country: string;
  year: number;
}

export function useWarnings({
  country,
  year,
}: WhichYear): ReturnType<typeof useApiQuery<typeof LIST>> {
  // A colleague may have changed the year since it was last read.
  return useApiQuery(LIST, { query: { country, year } }, { staleTime: 0, isSilent: true });
}

export function useAcceptFix(): ApiMutation<typeof FIX> {
  return useApiMutation(FIX, { invalidates: 'figures' });
}

export function useDismiss(): ApiMutation<typeof DISMISS> {
  return useApiMutation(DISMISS, { invalidates: 'figures' });
}

export function useRestore(): ApiMutation<typeof RESTORE> {
  return useApiMutation(RESTORE, { invalidates: 'figures' });
}
