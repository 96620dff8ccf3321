import { CONSUMPTION_HEADERS, findingKey, readConsumption } from '@amc-portal/amc-core';
import type { Sheet } from '@amc-portal/amc-core';
import type { UploadForm } from '@amc-portal/shared-sdk/contract';
import type { Actor } from '../auth/actor';
import type { Queries } from '../database/database';
import { openSheets } from '../files/openSheets';
import type { UploadedFile } from '../files/storeFile';
import { ApiError, fileRefusal, refuseOnError } from '../http/ApiError';
import { loadEditionInForce } from '../reference/editions';
import { readingOptions } from '../registry/typedProduct';
import { withoutFindings } from './marking/findingsColumn';

export interface UploadRequest extends Omit<UploadForm, 'aggregated_file'> {
  actor: Actor;
  file: UploadedFile;
}

export type Reading = ReturnType<typeof readConsumption>;

/** A file that was downloaded with its findings marked reads as it did before. */
export async function openUpload(file: UploadedFile): Promise<Sheet[]> {
  const sheets = await openSheets(file, { knownHeaders: CONSUMPTION_HEADERS });
  return sheets.map(withoutFindings);
}

export async function readUploadSheets(
  db: Queries,
  request: UploadRequest,
  sheets: readonly Sheet[],
): Promise<Reading> {
  const edition = await loadEditionInForce(db);
  return readConsumption(sheets, {
    ...(await readingOptions(db, request.country, edition)),
    year: request.year,
    sector: request.sector,
    level: request.level,
    decimalMark: request.decimal_mark,
  });
}

/** The file's rows and populations. Refuses a file that has an error in any cell. */
export async function readUpload(db: Queries, request: UploadRequest): Promise<Reading> {
  const reading = await readUploadSheets(db, request, await openUpload(request.file));
  if (reading.findings.some((finding) => findingKey(finding) === 'number_invalid.mark')) {
    throw new ApiError(422, 'file_refused_for_mark', {}, fileRefusal(reading.findings).details);
  }
  refuseOnError(reading.findings);
  return reading;
}
