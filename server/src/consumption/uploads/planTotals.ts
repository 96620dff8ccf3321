import { coverLines } from '@amc-portal/amc-core';
import type { UploadResult, UploadTotal } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { headlineOf, leftOutShare } from '../ledger/headline';
import { findSubmission } from '../ledger/submissions';
import { readSummary, summaryOf } from '../ledger/summary';
import type { YearPlan } from './planUpload';

/** Returns count by their size, so that the share stays between 0 and 1. */
async function figuresOfYear(
  db: Queries,
  country: string,
  year: number,
  plans: YearPlan[],
): Promise<UploadTotal['last_year']> {
  const inFile = plans.find((plan) => plan.year === year)?.fileLines ?? [];
  const submission = inFile.length > 0 ? undefined : await findSubmission(db, country, year);
  const lines = submission ? await readSummary(db, submission.id) : inFile;
  if (lines.length === 0) return null;
  const { ddd, did, access_share } = headlineOf(lines);
  return { source: submission ? 'stored' : 'file', ddd, did, access_share };
}

export async function totalsOf(
  db: Queries,
  country: string,
  plans: YearPlan[],
): Promise<UploadTotal[]> {
  const totals: UploadTotal[] = [];
  for (const { year, added, kept, removed, fileLines } of plans) {
    const headline = headlineOf(fileLines);
    totals.push({
      year,
      ...headline,
      ddd: headline.ddd ?? 0,
      rows: added.length,
      left_out_share: leftOutShare(fileLines),
      last_year: await figuresOfYear(db, country, year - 1, plans),
      rows_kept: kept.length,
      rows_removed: removed.length,
      ddd_removed: headlineOf(coverLines(summaryOf(removed).lines, [])).ddd ?? 0,
    });
  }
  return totals;
}

export async function replacedFiles(
  db: Queries,
  plans: YearPlan[],
): Promise<UploadResult['replaced_files']> {
  const counts = new Map<number, number>();
  for (const { uploadId } of plans.flatMap(({ removed }) => removed)) {
    if (uploadId !== null) counts.set(uploadId, (counts.get(uploadId) ?? 0) + 1);
  }
  if (counts.size === 0) return [];
  const uploads = await db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select(['uploads.id as upload_id', 'files.name'])
    .where('uploads.id', 'in', [...counts.keys()])
    .orderBy('uploads.id')
    .execute();
  return uploads.map((upload) => ({ ...upload, rows: counts.get(upload.upload_id) ?? 0 }));
}
