import { useApiQuery } from '@amc-portal/shared-sdk';

export interface Gap {
  country: string;
  year: number;
}

export function useGaps(country: string | undefined): Gap[] {
  return useApiQuery('GET glass-data/population-gaps/', { query: { country } }).data?.results ?? [];
}
