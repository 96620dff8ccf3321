import { matchesSearch } from '../../contract/search';

export { matchesSearch };

/** The `showSearch` of a picker: it finds the text that an option shows. */
export const SEARCH_BY_LABEL = {
  filterOption: (search: string, option?: { label?: unknown; value?: unknown }): boolean =>
    matchesSearch(String((option?.label ?? option?.value ?? '') as string | number), search),
};
