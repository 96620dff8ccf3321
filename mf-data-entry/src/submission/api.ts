import { useApiMutation, useApiQuery } from '@amc-portal/shared-sdk';
import { useListQuery, type ListView } from '@amc-portal/shared-sdk/ui';

const LIST = 'GET glass-data/submission-list/';
const DETAIL = 'GET glass-data/submission-detail/';
const COMPARISON = 'GET aggregate-data/like-for-like/';
const STEP = 'POST glass-data/submission-transition/';

export function useSubmissions(
  { query }: ListView<'country'>,
  country: string | undefined,
): ReturnType<typeof useListQuery<typeof LIST>> {
  return useListQuery(LIST, { query: { ...query, country } });
}

export function useSubmission(
  country: string,
  year: string,
): ReturnType<typeof useApiQuery<typeof DETAIL>> {
  // A colleague may have taken a step since it was last read.
  return useApiQuery(DETAIL, { query: { country, year } }, { staleTime: 0 });
}

export function useLikeForLike(
  input_country: string,
  reporting_year: number,
  enabled: boolean,
): ReturnType<typeof useApiQuery<typeof COMPARISON>> {
  const query = { input_country, reporting_year };
  return useApiQuery(COMPARISON, { query }, { enabled, isSilent: true, staleTime: 0 });
}

export function useStep(): ReturnType<typeof useApiMutation<typeof STEP>> {
  return useApiMutation(STEP, { invalidates: 'figures' });
}
