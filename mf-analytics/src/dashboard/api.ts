import { download, toastFailure, useApiQuery, type ApiFailure } from '@amc-portal/shared-sdk';
import type {
  ChartFilters,
  Indicators,
  LikeForLike,
  Reply,
  Slice,
  Total,
} from '@amc-portal/shared-sdk/contract';
import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';

/** Which of a country's figures are shown. */
export interface CountryYear {
  country: string;
  year: number;
  scope?: string;
  sector?: string;
  level?: string;
  province?: string;
  source?: string;
}

export type CountryWithData = Reply<'GET aggregate-data/countries-with-data/'>['results'][number];
export type YearTotal = Reply<'GET aggregate-data/trend/'>['trend_data'][number];

/** The code of the slice that holds the data without a route. */
const NO_ROUTE = '-';

type Query<Data> = UseQueryResult<Data, ApiFailure>;

export function toQuery({
  country,
  year,
  scope,
  sector,
  level,
  province,
  source,
}: CountryYear): Record<string, string | undefined> {
  return {
    input_country: country,
    reporting_year: String(year),
    scope,
    sector,
    care_level: level,
    province,
    source,
  };
}

export function useCountriesWithData(): Query<CountryWithData[]> {
  return useApiQuery(
    'GET aggregate-data/countries-with-data/',
    {},
    { select: (reply) => reply.results },
  );
}

export function useChartFilters(country: string | undefined): Query<ChartFilters> {
  return useApiQuery(
    'GET aggregate-data/chart-filters/',
    { query: { input_country: country } },
    { enabled: country !== undefined },
  );
}

export function useTotal(view: CountryYear): Query<Total> {
  return useApiQuery(
    'GET aggregate-data/total/',
    { query: toQuery(view) },
    { select: (reply) => reply.total },
  );
}

export function useTrend(view: CountryYear): Query<YearTotal[]> {
  const { reporting_year: _year, ...query } = toQuery(view);
  return useApiQuery(
    'GET aggregate-data/trend/',
    { query },
    { select: (reply) => reply.trend_data },
  );
}

export function useLikeForLike(view: CountryYear): Query<LikeForLike | null> {
  return useApiQuery(
    'GET aggregate-data/like-for-like/',
    { query: toQuery(view) },
    { select: (reply) => reply.like_for_like },
  );
}

export function useIndicators(view: CountryYear): Query<Indicators | null> {
  return useApiQuery(
    'GET aggregate-data/indicators/',
    { query: toQuery(view) },
    { select: (reply) => reply.indicators },
  );
}

export function useAwareSlices(view: CountryYear): Query<Slice[]> {
  return useApiQuery(
    'GET aggregate-data/aware/',
    { query: toQuery(view) },
    { select: (reply) => reply.data },
  );
}

/** The ATC groups, or the substances of one of them. */
export function useAtcSlices(view: CountryYear, group?: string): Query<Slice[]> {
  const query = { ...toQuery(view), atc: group, level: group ? 5 : 3 };
  return useApiQuery('GET aggregate-data/atc/', { query }, { select: (reply) => reply.atc_data });
}

export function useRouteSlices(view: CountryYear): Query<Slice[]> {
  return useApiQuery(
    'GET aggregate-data/roa/',
    { query: toQuery(view) },
    { select: (reply) => reply.roa_data },
  );
}

/** Whether some of the data names no route, as a table of DDD may not. */
export function useHasRouteless(view: CountryYear): boolean {
  return useRouteSlices(view).data?.some(({ code }) => code === NO_ROUTE) ?? false;
}

export function useExampleDownload(): UseMutationResult<void, unknown, string> {
  return useMutation({
    mutationFn: (country) => download('GET aggregate-data/example-file/', { query: { country } }),
    onError: toastFailure,
  });
}
