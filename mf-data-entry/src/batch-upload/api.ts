import {
  api,
  download,
  toast,
  toastFailure,
  useApiMutation,
  useApiQuery,
  useLanguage,
  useRefresh,
  type ApiFailure,
} from '@amc-portal/shared-sdk';
import type {
  CallName,
  LayoutFile,
  Reply,
  UploadForm,
  UploadResult,
} from '@amc-portal/shared-sdk/contract';
import {
  useIsMutating,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId } from 'react';
import type { Answers } from './answers';
import { formOf } from './forms';
import type { HeldFile } from './HeldFile';

/** How a file is to be read and stored. */
export type UploadChoices = Partial<
  Pick<UploadForm, 'year' | 'mode' | 'decimal_mark' | 'sector' | 'level'> &
    Pick<UploadForm, 'source' | 'months' | 'atc_version' | 'encoding'> &
    Record<'mapping' | 'fixes' | 'dismissals', string> & { answers: Answers }
>;

export interface Upload {
  country: string;
  file: File;
  held: HeldFile;
  choices: UploadChoices;
}

type Mutation<Name extends CallName> = ReturnType<typeof useApiMutation<Name>>;

/**
 * A dry run. A file cannot be part of a cache key, so the caller remounts for another file, and
 * nothing is kept. The run is cancelled when the caller unmounts, and repeats only on `refetch`.
 */
export function usePreview(
  upload: Upload,
  jobId?: string,
): UseQueryResult<UploadResult, ApiFailure> {
  const mount = useId();
  const language = useLanguage();
  return useQuery({
    queryKey: ['upload-preview', mount, upload.country, upload.choices, language],
    queryFn: async ({ signal }) => {
      const form = { ...formOf(upload), dry_run: true };
      const { data } = await upload.held.refer((held_file) =>
        api('POST aggregate-data/create/', { form: { ...form, held_file }, signal, jobId }),
      );
      return data;
    },
    staleTime: 'static',
    gcTime: 0,
    meta: { isSilent: true },
  });
}

export function useStoreUpload(
  jobId: string,
): UseMutationResult<Reply<'POST aggregate-data/create/'>, Error, Upload> {
  const refresh = useRefresh('figures');
  return useMutation({
    mutationFn: (upload) =>
      upload.held.refer((held_file) =>
        api('POST aggregate-data/create/', { form: { ...formOf(upload), held_file }, jobId }),
      ),
    onSuccess: ({ message }) => {
      toast.success(message);
      refresh.afterSuccess();
    },
    onError: (error) => {
      toastFailure(error);
      refresh.afterFailure(error);
    },
  });
}

export function useMarkedDownload(): UseMutationResult<void, Error, Upload> {
  return useMutation({
    mutationFn: (upload) =>
      upload.held.refer((held_file) =>
        download('POST aggregate-data/marked-file/', { form: { ...formOf(upload), held_file } }),
      ),
    onError: (error) => toastFailure(error),
  });
}

export function useLayoutDownload(): UseMutationResult<void, Error, LayoutFile> {
  return useMutation({
    mutationFn: (query) => download('GET aggregate-data/layout-file/', { query }),
    onError: (error) => toastFailure(error),
  });
}

export function useCheckIndex(): Mutation<'POST data-upload/workbook-upload/'> {
  return useApiMutation('POST data-upload/workbook-upload/', { isSilent: true });
}

export function useImportIndex(): Mutation<'POST data-upload/workbook-upload/'> {
  return useApiMutation('POST data-upload/workbook-upload/', { invalidates: 'reference' });
}

/** While a change is on its way, the choices that it was made with must stay as they are. */
export function useIsSaving(): boolean {
  return useIsMutating() > 0;
}

/** A stale query still shows its data while it reloads, which would pass for the upload's result. */
export function useForgetFigures(): () => void {
  const queryClient = useQueryClient();
  return () =>
    void queryClient.resetQueries({
      predicate: ({ queryKey }) => String(queryKey[0]).startsWith('GET aggregate-data/'),
    });
}

export function useHasStoredData(country: string): boolean {
  const { data } = useApiQuery('GET aggregate-data/countries-with-data/', {}, { isSilent: true });
  return data?.results.some(({ iso3 }) => iso3 === country) ?? false;
}
