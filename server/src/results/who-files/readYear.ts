import { createHash } from 'node:crypto';
import { createYearSales, stratumText, substanceKey } from '@amc-portal/amc-core';
import type { Reference, YearSale } from '@amc-portal/amc-core';
import type { Headline } from '@amc-portal/shared-sdk/contract';
import { findSubmission, headlineOf, readRows, readSummary, readTerms } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Database } from '../../platform';
import { loadReference } from '../../reference';

/** A country's year as WHO's files see it. */
export interface WhoYear {
  submission: Submission;
  indexYear: number;
  reference: Reference;
  sales: YearSale[];
  /** The portal's own figures. */
  headline: Headline;
  /** The sales cover only a part of the market, or of the provinces. */
  isPartlyCovered: boolean;
  /** Changes with any figure of the year. */
  checksum: string;
}

function checksumOf(sales: readonly YearSale[]): string {
  const lines = sales.map((sale) =>
    [
      sale.product?.key ?? substanceKey(sale.substance),
      stratumText(sale),
      ...[sale.packages, sale.ddd, sale.population].map((value) => value?.toPrecision(12)),
    ].join(),
  );
  return createHash('sha256').update(lines.sort().join('\n')).digest('hex').slice(0, 16);
}

/** Null for a year in which no row counts. */
export async function readWhoYear(
  database: Database,
  country: string,
  year: number,
): Promise<WhoYear | null> {
  const db = database.read;
  const submission = await findSubmission(db, country, year);
  if (!submission) return null;
  const sums = createYearSales(await readTerms(db, submission));
  for await (const { row, result, version } of readRows(db, submission))
    sums.add(row, result, version);
  const sales = sums.sales();
  if (sales.length === 0) return null;

  const lines = await readSummary(db, submission);
  const { index_year } = await db
    .selectFrom('editions')
    .select('index_year')
    .where('id', '=', submission.edition_id)
    .executeTakeFirstOrThrow();
  return {
    submission,
    indexYear: index_year,
    reference: await loadReference(db, submission.edition_id),
    sales,
    headline: headlineOf(lines),
    isPartlyCovered: lines.some((line) => line.marketCoverage * line.provinceShare < 1),
    checksum: checksumOf(sales),
  };
}

export function isDraft({ submission }: WhoYear): boolean {
  return submission.status !== 'approved';
}
