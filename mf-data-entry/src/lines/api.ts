import { api, useApiQuery, useLanguage, type ApiFailure } from '@amc-portal/shared-sdk';
import type { FileLines, LinePart } from '@amc-portal/shared-sdk/contract';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import { readingOf } from '../batch-upload/forms';
import type { Upload } from '../batch-upload/api';

export const PAGE_SIZE = 10;

export type LinesQuery = UseQueryResult<FileLines, ApiFailure>;

/** As with the preview, the caller remounts for another file, and nothing is kept. */
export function useFileLines(upload: Upload, page: number, part?: LinePart): LinesQuery {
  const mount = useId();
  const language = useLanguage();
  const form = { ...readingOf(upload), part, page, page_size: PAGE_SIZE };
  return useQuery({
    queryKey: ['file-lines', mount, form, language],
    queryFn: ({ signal }) =>
      upload.held.refer((held_file) =>
        api('POST aggregate-data/file-lines/', { form: { ...form, held_file }, signal }),
      ),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
    meta: { isSilent: true },
  });
}

export function useUploadLines(id: number, page: number, part?: LinePart): LinesQuery {
  return useApiQuery(
    'GET aggregate-data/upload-lines/{id}/',
    { params: { id }, query: { part, page, page_size: PAGE_SIZE } },
    { isSilent: true, placeholderData: keepPreviousData },
  );
}
