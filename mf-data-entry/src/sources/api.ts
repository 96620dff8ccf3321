import {
  api,
  useApiMutation,
  useApiQuery,
  type ApiFailure,
  type ApiMutation,
  type CallOptions,
} from '@amc-portal/shared-sdk';
import type { CallName, Reply, SourceRecord, YearSources } from '@amc-portal/shared-sdk/contract';
import {
  findInList,
  useEditedRecord,
  useListQuery,
  type ListView,
} from '@amc-portal/shared-sdk/ui';
import type { UseQueryResult } from '@tanstack/react-query';

export const SOURCES_PATH = '/data-entry/sources';
/** How a call names the unnamed source. Replies give it an empty name. */
export const UNNAMED_SOURCE = '-';

const LIST = 'GET sources/list/';
const LARGEST_PAGE = 500;

type Query<Name extends CallName> = UseQueryResult<Reply<Name>, ApiFailure>;
type SourceChange = Extract<CallName, `${'POST' | 'PUT'} sources/${string}`>;

export function useSourceList(country: string, view: Pick<ListView, 'query'>): Query<typeof LIST> {
  return useListQuery(LIST, { query: { ...view.query, country } });
}

export function useEditedSource(source: SourceRecord): [SourceRecord, () => Promise<void>] {
  return useEditedRecord(source, ({ id, country }) =>
    findInList(id, (paging) => api(LIST, { query: { ...paging, country } })),
  );
}

export function useSourceChoices(country: string | undefined, search?: string): Query<typeof LIST> {
  return useApiQuery(
    LIST,
    { query: { country, search, page_size: LARGEST_PAGE } },
    { enabled: Boolean(country), isSilent: true },
  );
}

export function useYearSources(country: string, year: number | string): Query<'GET sources/year/'> {
  return useApiQuery('GET sources/year/', { query: { country, year } }, { staleTime: 0 });
}

export function useEditedYear(
  country: string,
  year: number,
  sources: YearSources,
): [YearSources, () => Promise<void>] {
  return useEditedRecord(sources, () => api('GET sources/year/', { query: { country, year } }));
}

/** The country's latest year with data, or else last year. Undefined while that is not known. */
export function useLatestYear(country: string | undefined): number | undefined {
  const { data, isPending } = useApiQuery(
    'GET aggregate-data/data-submitted-year/',
    { query: { country } },
    { isSilent: true },
  );
  if (isPending) return undefined;
  return data?.results.length ? Math.max(...data.results) : new Date().getFullYear() - 1;
}

export function useAddSource(): ApiMutation<'POST sources/create/'> {
  return useApiMutation('POST sources/create/', { invalidates: 'figures' });
}

export function useSourceChange<Name extends SourceChange>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: 'figures' });
}

/** A dry run, which the change itself does not repeat. */
export function useChangePreview<Name extends SourceChange>(
  name: Name,
  options: CallOptions<Name>,
  enabled: boolean,
): Query<Name> {
  return useApiQuery(name, options, { enabled, staleTime: 'static', gcTime: 0, isSilent: true });
}
