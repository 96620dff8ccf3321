import {
  describeFailure,
  download,
  toast,
  useApiQuery,
  type ApiFailure,
} from '@amc-portal/shared-sdk';
import type { Reply, Slice, Total } from '@amc-portal/shared-sdk/contract';
import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';

export interface CountryYear {
  country: string;
  year: number;
}

export type CountryWithData = Reply<'GET aggregate-data/countries-with-data/'>['results'][number];
export type YearTotal = Reply<'GET aggregate-data/trend/'>['trend_data'][number];

type Query<Data> = UseQueryResult<Data, ApiFailure>;

function forYear({ country, year }: CountryYear): {
  query: { input_country: string; reporting_year: number };
} {
  return { query: { input_country: country, reporting_year: year } };
}

export function useCountriesWithData(): Query<CountryWithData[]> {
  return useApiQuery(
    'GET aggregate-data/countries-with-data/',
    {},
    { select: (reply) => reply.results },
  );
}

export function useTotal(view: CountryYear): Query<Total> {
  return useApiQuery('GET aggregate-data/total/', forYear(view), {
    select: (reply) => reply.total,
  });
}

export function useTrend(country: string): Query<YearTotal[]> {
  return useApiQuery(
    'GET aggregate-data/trend/',
    { query: { input_country: country } },
    { select: (reply) => reply.trend_data },
  );
}

export function useAwareSlices(view: CountryYear): Query<Slice[]> {
  return useApiQuery('GET aggregate-data/aware/', forYear(view), { select: (reply) => reply.data });
}

export function useAtcSlices(view: CountryYear): Query<Slice[]> {
  return useApiQuery('GET aggregate-data/atc/', forYear(view), {
    select: (reply) => reply.atc_data,
  });
}

export function useRouteSlices(view: CountryYear): Query<Slice[]> {
  return useApiQuery('GET aggregate-data/roa/', forYear(view), {
    select: (reply) => reply.roa_data,
  });
}

export function useExampleDownload(): UseMutationResult<void, Error, string> {
  return useMutation({
    mutationFn: (country) => download('GET aggregate-data/example-file/', { query: { country } }),
    onError: (error) => toast.error(describeFailure(error)),
  });
}
