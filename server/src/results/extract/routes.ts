import { ApiError, MAX_XLSX_ROWS, tableDownload } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { countExtract } from './countExtract';
import { readExtractedYears } from './extractedYears';
import { PRODUCT_HEADER, productBatches } from './productTable';
import { SUBSTANCE_HEADER, substanceBatches } from './substanceTable';

const EXTRACT = { permission: ['view_extractdata'], reach: 'approved-figures' } as const;

const TABLES = {
  substance: { header: SUBSTANCE_HEADER, batches: substanceBatches },
  product: { header: PRODUCT_HEADER, batches: productBatches },
};

/** Such as `amc-products-NPL-2021-2023`. */
function fileNameOf(detail: string, submissions: readonly VisibleSubmission[]): string {
  const countries = [...new Set(submissions.map(({ country }) => country))];
  const years = submissions.map(({ year }) => year).sort();
  const span = new Set([...years.slice(0, 1), ...years.slice(-1)]);
  return [`amc-${detail}s`, ...(countries.length <= 3 ? countries : []), ...span].join('-');
}

export function extractRoutes(route: AddRoute, services: Services): void {
  const db = services.database.read;

  route('GET glass-data/aggregated-data-count/', EXTRACT, async ({ query, actor }) => ({
    data: await countExtract(db, await readExtractedYears(db, actor, query), query),
  }));

  route('GET glass-data/aggregated-data-export/', EXTRACT, async ({ query, actor }) => {
    const { format, detail, scope } = query;
    const submissions = await readExtractedYears(db, actor, query);
    const { rows, fits_xlsx } = await countExtract(db, submissions, query);
    if (format === 'xlsx' && !fits_xlsx) {
      throw new ApiError(413, 'extract_too_long', { rows, most: MAX_XLSX_ROWS });
    }
    const { header, batches } = TABLES[detail];
    const name = fileNameOf(detail, submissions);
    return tableDownload(format, name, header, batches(services, submissions, scope, actor));
  });
}
