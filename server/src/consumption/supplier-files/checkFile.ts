import {
  findingKey,
  MEASURE_COLUMNS,
  monthsOfRange,
  stateMonths,
  underOwnHeaders,
} from '@amc-portal/amc-core';
import type { Finding, Level, Product, Sector } from '@amc-portal/amc-core';
import { level, sector } from '@amc-portal/shared-sdk/contract';
import { refuseOnError } from '../../platform';
import type { Queries, UploadedFile } from '../../platform';
import type { StoredSource } from '../ledger/sources';
import { readAnyTable } from '../mappings/readAnyTable';
import { readSkippedLabels } from '../mappings/readCatalogue';
import { openUpload, optionsOf } from '../uploads/readUpload';
import type { Reading } from '../uploads/readUpload';

/** What the file itself does not say, and its preview starts with. */
export interface FileScope {
  year?: number;
  sector?: Sector;
  level?: Level;
}

interface UploadOptions {
  sector?: string;
  level?: string;
  mapping?: { constants?: Record<string, unknown> };
}

/** Their texts quote only the supplier's own cells. Any other could tell what the portal holds. */
const SUPPLIERS_ERRORS = new Set([
  'file_unreadable',
  'file_unreadable.unclosed_quote',
  'file_unreadable.long_line',
  'file_unreadable.short_line',
  'number_invalid',
  'number_invalid.error',
  'number_invalid.formula',
  'number_invalid.negative',
  'number_invalid.not_positive',
  'period_invalid',
  'period_invalid.year',
  'period_invalid.outside',
  'value_missing.year',
  'year_invalid',
  'no_data.table',
]);
const PERIOD_FIELDS = ['PERIOD', 'MONTH', 'YEAR'];

/** Every label reads as this product, so that no answer tells which labels the registry has. */
const STAND_IN: Product = {
  productId: '-',
  label: '-',
  atc5: 'J01CA04',
  route: 'O',
  salt: null,
  combination: null,
  packsize: 1,
  strength: 1,
  strengthUnit: 'G',
  concentrationVolume: null,
  volume: null,
  details: null,
};

async function readLastScope(db: Queries, sourceId: number): Promise<FileScope> {
  const last = await db
    .selectFrom('deliveries')
    .innerJoin('uploads', 'uploads.id', 'deliveries.upload_id')
    .select('options_json')
    .where('source_id', '=', sourceId)
    .where('undone_at', 'is', null)
    .orderBy('uploads.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const options = JSON.parse(last?.options_json ?? '{}') as UploadOptions;
  const constants = options.mapping?.constants;
  return {
    sector: sector.safeParse(options.sector ?? constants?.SECTOR).data,
    level: level.safeParse(options.level ?? constants?.LEVEL).data,
  };
}

function lacksColumnOrYear({ findings }: Reading): boolean {
  return findings.some(
    (one) => one.code === 'column_missing' || findingKey(one) === 'value_missing.year',
  );
}

function suppliersErrors(reading: Reading, months: string): Finding[] {
  // In a layout that nobody has confirmed, a cell may only seem wrong.
  if (reading.needsMapping) return [];
  const errors = reading.findings.filter(({ severity }) => severity === 'error');
  if (errors.every(({ code }) => code === 'no_data') && errors.length > 0)
    return reading.skipped.length === 0 ? errors : [];

  const headersOf = (fields: readonly string[]): unknown[] =>
    Object.entries(reading.mapped?.used.mapping.columns ?? {})
      .filter(([field]) => fields.includes(field))
      .map(([, header]) => header);
  const periodColumns = headersOf(PERIOD_FIELDS);
  // Such a cell may be of another kind of product, which the data manager will skip.
  const describesProduct = ({ column }: Finding): boolean =>
    reading.mapped !== undefined &&
    [...MEASURE_COLUMNS, ...headersOf(MEASURE_COLUMNS)].includes(column);
  const lacksPeriod = (one: Finding): boolean =>
    findingKey(one) === 'value_missing' &&
    [...PERIOD_FIELDS, ...periodColumns].includes(one.column ?? '');
  // An answer may move a line to another month, or leave it out.
  const hasQuestion = errors.some(({ code }) => code === 'answer_needed');
  const outside = hasQuestion ? [] : stateMonths(reading, { months }).findings;
  return [...errors, ...underOwnHeaders(outside, reading.mapped?.ownHeaders)].filter(
    (one) => (SUPPLIERS_ERRORS.has(findingKey(one)) && !describesProduct(one)) || lacksPeriod(one),
  );
}

/** Refuses a file for the errors that are its sender's to fix. All others wait for the review. */
export async function checkFile(
  db: Queries,
  { id, country }: StoredSource,
  file: UploadedFile,
  months: string,
): Promise<FileScope> {
  const sheets = await openUpload({ file });
  const skippedLabels = (await readSkippedLabels(db, country)).map(({ label }) => label);
  const catalogue = { products: [], skippedLabels, standIn: STAND_IN };
  const read = async (scope: FileScope): Promise<Reading> =>
    readAnyTable(
      db,
      sheets,
      { ...(await optionsOf(db, { country, ...scope })), catalogue },
      undefined,
    );

  let scope = await readLastScope(db, id);
  let reading = await read(scope);
  // Only a file that names no year gets one, since a year passes over the lines of all others.
  const [year, ...laterYears] = monthsOfRange(months).keys();
  if (reading.rows.length === 0 && lacksColumnOrYear(reading) && laterYears.length === 0) {
    const inYear = await read({ ...scope, year });
    if (!lacksColumnOrYear(inYear)) [scope, reading] = [{ ...scope, year }, inYear];
  }
  refuseOnError(suppliersErrors(reading, months));
  return scope;
}
