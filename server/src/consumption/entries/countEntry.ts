import { calculateRows, checkRows, readConsumption } from '@amc-portal/amc-core';
import type { Finding, ProductRow } from '@amc-portal/amc-core';
import type { EntryFields } from '@amc-portal/shared-sdk/contract';
import { ApiError, found } from '../../platform';
import type { Transaction } from '../../platform';
import type { LoadedEdition } from '../../reference';
import { checkAgainstKept } from '../ledger/checkAgainstKept';
import { toResultColumns, toSourceColumns } from '../ledger/rowColumns';
import { readRows } from '../ledger/rows';
import type { StoredRow } from '../ledger/rows';
import type { Submission } from '../ledger/submissions';
import {
  atFields,
  readingOptions,
  refuseTypedOnError,
  toFields,
  toSheet,
} from '../registry/typedProduct';

const NO_AMOUNTS = {
  sector: null,
  total_packages: null,
  community_packages: null,
  hospital_packages: null,
};

export interface CountedEntry {
  rowId: number;
  /** With its codes in their standard spelling. */
  fields: EntryFields;
  findings: Finding[];
}

export function fieldsOfRow(row: ProductRow): EntryFields {
  const { T, C, H } = row.packages;
  return {
    ...toFields(row),
    sector: row.sector,
    total_packages: T,
    community_packages: C,
    hospital_packages: H,
  };
}

/** An entry joins its year as a row, through the checks and the calculation of an upload. */
export async function countEntry(
  trx: Transaction,
  submission: Submission,
  edition: LoadedEdition,
  typed: EntryFields,
): Promise<CountedEntry> {
  const { country, year } = submission;
  const options = {
    ...(await readingOptions(trx, country, edition)),
    year,
    decimalMark: '.',
  } as const;
  const reading = readConsumption([toSheet(country, { ...NO_AMOUNTS, ...typed })], options);
  if (reading.findings.some(({ code }) => code === 'no_data')) {
    throw new ApiError(422, 'entry_needs_packages', {}, { field: 'total_packages' });
  }
  refuseTypedOnError(reading.findings);
  const [first] = reading.rows;
  const row = { ...found(first?.kind === 'product' ? first : null), sheet: null, rowNumber: null };

  const calculated = calculateRows([row], edition.reference);
  const result = found(calculated.results[0]);
  const kept: StoredRow[] = [];
  for await (const one of readRows(trx, submission)) kept.push(one);
  const findings = [
    ...reading.findings,
    ...checkRows([row]),
    ...checkAgainstKept([{ row, result }], kept),
    ...calculated.findings,
  ];
  refuseTypedOnError(findings);

  const { id } = await trx
    .insertInto('source_rows')
    .values({ ...toSourceColumns(row), ...toResultColumns(result), submission_id: submission.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  return {
    rowId: id,
    fields: { ...typed, ...fieldsOfRow(row) },
    findings: atFields(findings),
  };
}
