import { useApiQuery, type ApiFailure } from '@amc-portal/shared-sdk';
import type { Region } from '@amc-portal/shared-sdk/contract';
import type { UseQueryResult } from '@tanstack/react-query';

export type RegionQuery = UseQueryResult<Region, ApiFailure>;

/** Newest first. */
export function useYearsWithData(): UseQueryResult<number[], ApiFailure> {
  return useApiQuery(
    'GET aggregate-data/data-submitted-year/',
    { query: {} },
    { select: (reply) => reply.results },
  );
}

export function useRegion(year: number): RegionQuery {
  return useApiQuery(
    'GET aggregate-data/regional/',
    { query: { reporting_year: String(year) } },
    { select: (reply) => reply.region },
  );
}
