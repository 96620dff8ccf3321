import { useApiQuery, type ApiFailure } from '@amc-portal/shared-sdk';
import type { AccessGap, ExplainedChange, YearChange } from '@amc-portal/shared-sdk/contract';
import type { UseQueryResult } from '@tanstack/react-query';
import { toQuery, type CountryYear } from '../dashboard/api';

/** A change that could be split into its parts. */
export type Explained = YearChange & { change: ExplainedChange };

export function useYearChange(
  view: CountryYear,
  fromYear: number,
): UseQueryResult<YearChange, ApiFailure> {
  const { reporting_year: _year, ...filters } = toQuery(view);
  return useApiQuery('GET aggregate-data/change/', {
    query: { ...filters, from_year: fromYear, to_year: view.year },
  });
}

export function useAccessGap(view: CountryYear): UseQueryResult<AccessGap | null, ApiFailure> {
  return useApiQuery(
    'GET aggregate-data/access-gap/',
    { query: toQuery(view) },
    { select: (reply) => reply.access_gap },
  );
}
