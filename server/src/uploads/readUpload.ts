import { CONSUMPTION_HEADERS, readConsumption } from '@amc-portal/amc-core';
import type { UploadForm } from '@amc-portal/shared-sdk/contract';
import type { Actor } from '../auth/actor';
import type { Queries } from '../database/database';
import { openSheets } from '../files/openSheets';
import type { UploadedFile } from '../files/storeFile';
import { refuseOnError } from '../http/ApiError';
import { readProvinces } from '../provinces/readProvinces';
import { loadEditionInForce } from '../reference/editions';

export interface UploadRequest extends Omit<UploadForm, 'aggregated_file'> {
  actor: Actor;
  file: UploadedFile;
}

export type Reading = ReturnType<typeof readConsumption>;

/** The file's rows and populations. Refuses a file that has an error in any cell. */
export async function readUpload(db: Queries, request: UploadRequest): Promise<Reading> {
  const sheets = await openSheets(request.file, { knownHeaders: CONSUMPTION_HEADERS });
  const edition = await loadEditionInForce(db);
  const reading = readConsumption(sheets, {
    country: request.country,
    year: request.year,
    sector: request.sector,
    level: request.level,
    decimalMark: request.decimal_mark,
    provinces: await readProvinces(db, request.country),
    indexYear: edition.index_year,
    currentYear: new Date().getFullYear(),
    reference: edition.reference,
  });
  refuseOnError(reading.findings);
  return reading;
}
