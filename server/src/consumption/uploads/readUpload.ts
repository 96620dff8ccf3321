import { CONSUMPTION_HEADERS, findingKey } from '@amc-portal/amc-core';
import type { ConsumptionOptions, Finding, Sheet } from '@amc-portal/amc-core';
import type { UploadForm } from '@amc-portal/shared-sdk/contract';
import { ApiError, fileRefusal, openSheets, refuseOnError } from '../../platform';
import type { Actor, MessageCode, Queries, UploadedFile } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { readAnyTable } from '../mappings/readAnyTable';
import type { AnyReading } from '../mappings/readAnyTable';
import { readingOptions } from '../registry/typedProduct';
import { withoutFindings } from './marking/findingsColumn';

export interface UploadRequest extends Omit<UploadForm, 'aggregated_file'> {
  actor: Actor;
  file: UploadedFile;
}

export type Reading = AnyReading;

/** A file that was downloaded with its findings marked reads as it did before. */
export async function openUpload(file: UploadedFile): Promise<Sheet[]> {
  const sheets = await openSheets(file, { knownHeaders: CONSUMPTION_HEADERS });
  return sheets.map(withoutFindings);
}

export async function optionsOf(
  db: Queries,
  request: Pick<
    UploadForm,
    'country' | 'year' | 'sector' | 'level' | 'decimal_mark' | 'atc_version'
  >,
): Promise<ConsumptionOptions> {
  return {
    ...(await readingOptions(db, request.country, await loadEditionInForce(db))),
    year: request.year,
    sector: request.sector,
    level: request.level,
    decimalMark: request.decimal_mark,
    atcVersion: request.atc_version,
  };
}

export async function readUploadSheets(
  db: Queries,
  request: UploadRequest,
  sheets: readonly Sheet[],
): Promise<Reading> {
  return readAnyTable(db, sheets, await optionsOf(db, request), request.mapping);
}

/** The refusals that a choice by the user can lift, with no change to the file. */
function refusalCodeOf({ needsMapping, findings }: Reading): MessageCode | null {
  const has = (key: string): boolean =>
    findings.some((finding) => findingKey(finding).startsWith(key));
  if (needsMapping) return 'file_refused';
  if (has('number_invalid.mark')) return 'file_refused_for_mark';
  return has('label_unknown') ? 'labels_unknown' : null;
}

function isFault({ severity, code }: Finding): boolean {
  return severity === 'error' && code !== 'answer_needed';
}

/** The file's rows and populations. Refuses a file that has an error in any cell. */
export async function readUpload(db: Queries, request: UploadRequest): Promise<Reading> {
  const reading = await readUploadSheets(db, request, await openUpload(request.file));
  const code = refusalCodeOf(reading);
  if (code) {
    const { details } = fileRefusal(reading.findings);
    throw new ApiError(422, code, {}, { ...details, needsMapping: reading.needsMapping });
  }
  // A question waits for those about the source and the months, so that all are asked at once.
  refuseOnError(reading.findings.some(isFault) ? reading.findings : []);
  return reading;
}
