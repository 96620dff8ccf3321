import {
  calculateRows,
  followRegistry,
  isDosedAlike,
  labelKey,
  periodText,
  readConsumption,
  stateMonths,
  WHOLE_YEAR,
} from '@amc-portal/amc-core';
import type { Finding, ProductRow } from '@amc-portal/amc-core';
import type { EntryFields } from '@amc-portal/shared-sdk/contract';
import { ApiError, found } from '../../platform';
import type { Transaction } from '../../platform';
import { checkArrival } from '../ledger/checkArrival';
import { readDeliveries } from '../ledger/deliveries';
import type { OpenYear } from '../ledger/OpenYear';
import { readPeriodLinesOf, readSourceLines } from '../ledger/periodLines';
import { readVersions } from '../ledger/products';
import type { PlacedVersion } from '../ledger/products';
import { readAllRows } from '../ledger/rows';
import { namerOf, readSources, toSource } from '../ledger/sources';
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

export function fieldsOfRow(row: ProductRow): EntryFields {
  const { T, C, H } = row.packages;
  return {
    ...toFields(row),
    source: row.source,
    period: row.months === WHOLE_YEAR ? null : periodText(row.year, row.months),
    sector: row.sector,
    total_packages: T,
    community_packages: C,
    hospital_packages: H,
  };
}

async function readTyped(
  trx: Transaction,
  { submission, edition }: OpenYear,
  typed: EntryFields,
): Promise<{ row: ProductRow; findings: Finding[] }> {
  const { country, year } = submission;
  const options = {
    ...(await readingOptions(trx, country, edition)),
    year,
    decimalMark: '.',
  } as const;
  const { rows, findings } = readConsumption(
    [toSheet(country, { ...NO_AMOUNTS, ...typed, year } as EntryFields)],
    options,
  );
  if (findings.some(({ code }) => code === 'no_data')) {
    throw new ApiError(422, 'entry_needs_packages', {}, { field: 'total_packages' });
  }
  refuseTypedOnError(findings);
  const [first] = rows;
  return {
    row: { ...found(first?.kind === 'product' ? first : null), sheet: null, rowNumber: null },
    findings,
  };
}

/** Typed without an id, a known label and dose are that product. */
function asKnownProduct(row: ProductRow, namesakes: readonly PlacedVersion[]): ProductRow {
  const known = namesakes.findLast(
    (one) => one.origin !== 'removed' && isDosedAlike(row, { ...one, kind: 'product' }),
  );
  return known && row.productId === row.label ? { ...row, productId: known.productId } : row;
}

/** An entry joins its year as a delivery of one row, through the checks and the calculation of an upload. */
export async function countEntry(
  trx: Transaction,
  year: OpenYear,
  typed: EntryFields,
): Promise<{ rowId: number; findings: Finding[] }> {
  const { submission, edition } = year;
  const reading = await readTyped(trx, year, typed);
  const sources = await readSources(trx, submission.country);
  const versions = await readVersions(trx, submission.country);
  const key = labelKey(reading.row.label);
  const namesakes = versions.filter(({ label }) => labelKey(label) === key);
  const named = {
    ...asKnownProduct(reading.row, namesakes),
    source: namerOf(sources)(reading.row.source),
  };
  const followed = followRegistry(
    [named],
    versions.filter(({ origin }) => origin !== 'removed'),
    [],
  );

  const calculated = calculateRows(followed.rows, edition.reference);
  const arrival = {
    rows: followed.rows.map((row, index) => ({ row, result: found(calculated.results[index]) })),
    deliveries: stateMonths({ rows: followed.rows, skipped: [] }, { months: 'as_listed' })
      .deliveries,
  };
  const related = new Set(
    [...namesakes, ...versions.filter(({ productId }) => productId === named.productId)].map(
      (one) => one.registryId,
    ),
  );
  const versionIds = versions
    .filter(({ registryId }) => related.has(registryId))
    .map(({ versionId }) => versionId);
  const codes = arrival.rows.map(({ result }) => result.atc5);
  const stored = {
    rows: await readAllRows(trx, submission, { versionIds, months: named.months }),
    lines: [
      ...(await readSourceLines(trx, submission)).filter(({ atc5 }) => !codes.includes(atc5)),
      ...(await readPeriodLinesOf(trx, submission, codes)),
    ],
    deliveries: await readDeliveries(trx, submission),
    sources: sources.map(toSource),
  };
  const findings = [
    ...reading.findings,
    ...followed.findings,
    ...checkArrival(arrival, stored),
    ...calculated.findings,
  ];
  refuseTypedOnError(findings);

  const deliveryIds = await year.add({ ...arrival, uploadId: null });
  const { id } = await trx
    .selectFrom('source_rows')
    .select('id')
    .where('delivery_id', 'in', deliveryIds)
    .executeTakeFirstOrThrow();
  return { rowId: id, findings: atFields(findings) };
}
