import type {
  Headline,
  Reply,
  SourceRecord,
  UploadResult,
  UploadTotal,
} from '@amc-portal/shared-sdk/contract';
import { useState, type ReactElement } from 'react';
import { UploadReview } from '../batch-upload/UploadReview';
import { useFileChoices } from '../batch-upload/useFileChoices';

export const ALL_MONTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** What the server says of any file that is chosen. */
export const FILE_REPLIES = {
  'POST aggregate-data/hold-file/': ({ body }: { body: Record<string, unknown> }) => {
    const { name, size } = body.aggregated_file as File;
    return { message: 'Held', data: { id: name, name, size, expires_at: '2099-01-01T00:00:00Z' } };
  },
};

export function headlineOf(ddd: number, did: number, months = ALL_MONTHS): Headline {
  return { ddd, did, months, estimated_share: 0, access_share: 0.5, left_out: 0 };
}

/** An accepted file of the unnamed source, for 2023. */
export function previewOf(
  result: Partial<UploadResult> = {},
  total: Partial<UploadTotal> = {},
): Reply<'POST aggregate-data/create/'> {
  const year: UploadTotal = {
    ...headlineOf(730, 2),
    year: 2023,
    ddd: 730,
    rows: 4,
    left_out_share: 0,
    skipped_lines: 0,
    skipped_share: 0,
    last_year: null,
    ddd_removed: 0,
    rows_kept: 0,
    rows_removed: 0,
    removed_periods: [],
    year_before: null,
    year_after: headlineOf(730, 2),
    ...total,
  };
  const data = {
    rows: 4,
    left_out: 0,
    totals: [year],
    reconciliation: {
      lines: 4,
      quantity: 50,
      parts: [{ part: 'counted', lines: 4, quantity: 50 }],
      stated_total: null,
    },
    sources: [{ name: '', is_new: false }],
    replaced_files: [],
    population_changes: [],
    years_without_population: [],
    index_in_file: null,
    is_example: false,
    is_extract: false,
    findings: [],
    finding_counts: {},
    ...result,
  };
  return { message: 'Done', data: data as UploadResult };
}

export function sourceList(...names: string[]): Reply<'GET sources/list/'> {
  const results = names.map((name, index): SourceRecord => ({
    id: index + 1,
    version: 1,
    country: 'NPL',
    name,
    kind: null,
    contact_name: null,
    contact_email: null,
    language: 'en',
    rhythm: 'monthly',
    due_day: 15,
    active_from: null,
    active_until: null,
    tier: null,
    counts_nationally: false,
    other_names: [],
  }));
  return { count: results.length, results };
}

/** The second half of the upload page, with a file chosen. */
export function ChosenFile(): ReactElement {
  const [file] = useState(() => new File(['a'], 'sales.csv'));
  const { choices, choose } = useFileChoices('NPL');
  return <UploadReview country="NPL" file={file} choices={choices} onChoose={choose} />;
}
