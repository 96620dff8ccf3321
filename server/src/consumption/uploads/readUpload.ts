import { CONSUMPTION_HEADERS, findingKey } from '@amc-portal/amc-core';
import type { ConsumptionOptions, Sheet } from '@amc-portal/amc-core';
import type { UploadForm } from '@amc-portal/shared-sdk/contract';
import { ApiError, fileRefusal, MINUTE_MS, openSheets, refuseOnError } from '../../platform';
import type { Actor, MessageCode, Queries } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { readAnyTable } from '../mappings/readAnyTable';
import type { AnyReading } from '../mappings/readAnyTable';
import { readingOptions } from '../registry/typedProduct';
import type { SentFile } from './heldFiles';
import { withoutFindings } from './marking/findingsColumn';
import { parkFile } from './parkedFile';
import type { ParkedFile } from './parkedFile';

export interface UploadRequest extends Omit<UploadForm, 'aggregated_file'> {
  actor: Actor;
  file: SentFile;
}

export type Reading = AnyReading;

export interface ReadUpload {
  reading: Reading;
  file: ParkedFile;
}

/** They take about 30 MB. */
const MOST_REMEMBERED_CELLS = 1_000_000;
const REMEMBERED_MS = 5 * MINUTE_MS;

/** Mapping a held file reads it many times in a row, so each worker keeps the last one's cells. */
let remembered: { key: string; sheets: Sheet[]; timer: NodeJS.Timeout } | undefined;

function countCells(sheets: readonly Sheet[]): number {
  let count = 0;
  for (const { rows } of sheets) for (const cells of rows) count += cells?.length ?? 0;
  return count;
}

export async function openUpload({
  file,
  encoding,
}: {
  file: SentFile;
  encoding?: string;
}): Promise<Sheet[]> {
  const key = `${file.handle}|${encoding}`;
  if (remembered?.key === key) return remembered.sheets;
  clearTimeout(remembered?.timer);
  remembered = undefined;
  // A file that was downloaded with its findings marked reads as it did before.
  const sheets = (await openSheets(file, { knownHeaders: CONSUMPTION_HEADERS, encoding })).map(
    withoutFindings,
  );
  if (file.handle && countCells(sheets) <= MOST_REMEMBERED_CELLS) {
    remembered = {
      key,
      sheets,
      timer: setTimeout(() => (remembered = undefined), REMEMBERED_MS).unref(),
    };
  }
  return sheets;
}

export async function optionsOf(
  db: Queries,
  request: Pick<
    UploadForm,
    'country' | 'year' | 'sector' | 'level' | 'decimal_mark' | 'atc_version' | 'answers'
  >,
): Promise<ConsumptionOptions> {
  return {
    ...(await readingOptions(db, request.country, await loadEditionInForce(db))),
    year: request.year,
    sector: request.sector,
    level: request.level,
    decimalMark: request.decimal_mark,
    atcVersion: request.atc_version,
    answers: request.answers,
  };
}

export async function readUploadSheets(
  db: Queries,
  request: UploadRequest,
  sheets: readonly Sheet[],
  onLineDone?: ConsumptionOptions['onLineDone'],
): Promise<Reading> {
  return readAnyTable(
    db,
    sheets,
    { ...(await optionsOf(db, request)), onLineDone },
    request.mapping,
  );
}

/** The refusals that a choice by the user can lift, with no change to the file. */
function refusalCodeOf({ needsMapping, findings }: Reading): MessageCode | null {
  const has = (key: string): boolean =>
    findings.some((finding) => findingKey(finding).startsWith(key));
  if (needsMapping) return 'file_refused';
  if (has('number_invalid.mark')) return 'file_refused_for_mark';
  return has('label_unknown') ? 'labels_unknown' : null;
}

/** Whether every line has become a row or been passed over. Until then, a month may only seem to have none. */
export function isRead({ findings }: Pick<Reading, 'findings'>): boolean {
  return findings.every(({ severity, field }) => severity !== 'error' || field === 'atc_version');
}

/** A large file's cells and its rows together would take twice the memory of either. */
function dropLine({ rows }: Sheet, index: number): void {
  (rows as Sheet['rows'][number][])[index] = undefined;
}

/** The file's rows and populations. Refuses a file that has an error in any cell. */
export async function readUpload(db: Queries, request: UploadRequest): Promise<ReadUpload> {
  const sheets = await openUpload(request);
  const file = parkFile(request.file);
  const isKept = remembered?.sheets === sheets;
  const reading = await readUploadSheets(db, request, sheets, isKept ? undefined : dropLine);
  const code = refusalCodeOf(reading);
  if (code) {
    const { details } = fileRefusal(reading.findings);
    throw new ApiError(422, code, {}, { ...details, needsMapping: reading.needsMapping });
  }
  // The reader's questions decide which lines count, so they come before those about the months.

  refuseOnError(isRead(reading) ? [] : reading.findings);
  return { reading, file };
}
