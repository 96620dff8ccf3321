import { useViewState } from '../view-state/useViewState';

export const PAGE_SIZES = [10, 20, 50, 100];
const DEFAULT_PAGE_SIZE = 20;
const PAGING_KEYS = ['search', 'page', 'page_size', 'ordering'] as const;

type ListChange<Filter extends string> = Partial<
  Record<Filter | (typeof PAGING_KEYS)[number], string | number | undefined>
>;

export interface ListView<Filter extends string = never> {
  /** What every list call takes. */
  query: {
    search?: string;
    time_zone?: string;
    page: number;
    page_size: number;
    ordering?: string;
  };
  filters: Partial<Record<Filter, string>>;
  /** Goes back to the first page, unless the change names a page. */
  change(change: ListChange<Filter>): void;
  isNarrowed: boolean;
  clear(): void;
}

function positive(text: string | undefined, fallback: number): number {
  return /^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : fallback;
}

/** A list's search, order, page and filters, held in the address. A second list takes a prefix. */
export function useListView<const Filter extends string = never>(
  filterNames: readonly Filter[] = [],
  prefix = '',
): ListView<Filter> {
  const [view, changeView] = useViewState(
    ...[...PAGING_KEYS, ...filterNames].map((key) => prefix + key),
  );
  const read = (key: string): string | undefined => view[prefix + key];
  const change = (values: Record<string, string | number | undefined>): void => {
    const entries = Object.entries({ page: undefined, ...values });
    changeView(Object.fromEntries(entries.map(([key, value]) => [prefix + key, value])));
  };
  const narrowing = ['search', ...filterNames];
  const pageSize = positive(read('page_size'), DEFAULT_PAGE_SIZE);
  const search = read('search');
  const mayBeDate = /\p{Nd}{4}/u.test(search ?? '');

  return {
    query: {
      search,
      time_zone: mayBeDate ? new Intl.DateTimeFormat().resolvedOptions().timeZone : undefined,
      page: positive(read('page'), 1),
      page_size: PAGE_SIZES.includes(pageSize) ? pageSize : DEFAULT_PAGE_SIZE,
      ordering: read('ordering'),
    },
    filters: Object.fromEntries(filterNames.map((name) => [name, read(name)])) as Partial<
      Record<Filter, string>
    >,
    change,
    isNarrowed: narrowing.some((key) => read(key) !== undefined),
    clear: () => change(Object.fromEntries(narrowing.map((key) => [key, undefined]))),
  };
}
