import {
  describeFailure,
  download,
  toast,
  useApiQuery,
  type ApiFailure,
} from '@amc-portal/shared-sdk';
import type { ExtractCount, ExtractQuery, Reply } from '@amc-portal/shared-sdk/contract';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { useRef } from 'react';

/** Countries and years are comma-joined, and empty for all of them. */
export interface Choices extends Pick<ExtractQuery, 'scope' | 'detail'> {
  countries: string;
  years: string;
}

export type FileFormat = 'csv' | 'xlsx';
export type CountryWithData = Reply<'GET aggregate-data/countries-with-data/'>['results'][number];

interface ExtractDownload {
  start: (format: FileFormat) => void;
  cancel: () => void;
  /** The format that is on its way. */
  running: FileFormat | null;
}

export function useCountriesWithData(): UseQueryResult<CountryWithData[], ApiFailure> {
  return useApiQuery(
    'GET aggregate-data/countries-with-data/',
    {},
    { isSilent: true, select: ({ results }) => results },
  );
}

export function useExtractCount(query: Choices): UseQueryResult<ExtractCount, ApiFailure> {
  return useApiQuery(
    'GET glass-data/aggregated-data-count/',
    { query },
    { isSilent: true, select: ({ data }) => data },
  );
}

export function useExtractDownload(choices: Choices): ExtractDownload {
  const controller = useRef<AbortController | null>(null);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (format: FileFormat) => {
      controller.current = new AbortController();
      const { signal } = controller.current;
      const query = { ...choices, format };
      return download('GET glass-data/aggregated-data-export/', { query, signal });
    },
    onError: (error) => {
      if (!controller.current?.signal.aborted) toast.error(describeFailure(error));
    },
  });
  return {
    start: mutate,
    cancel: () => controller.current?.abort(),
    running: isPending ? variables : null,
  };
}
