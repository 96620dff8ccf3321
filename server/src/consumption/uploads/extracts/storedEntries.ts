import { descriptionKey, groupBy } from '@amc-portal/amc-core';
import type { Extract, SaleRow } from '@amc-portal/amc-core';
import type { Queries } from '../../../platform';
import { readDeliveryRecords } from '../../ledger/deliveries';
import { readAllRows } from '../../ledger/rows';
import { readSubmissionsOf } from '../../ledger/submissions';
import type { Reading } from '../readUpload';

function keyOf(row: SaleRow): string {
  const { year, months, sector, source, levels, packages } = row;
  const amounts = levels.map((level) => `${level}${packages[level]}`);
  return [
    year,
    months,
    sector,
    amounts,
    source,
    row.kind === 'product' && descriptionKey(row),
  ].join('|');
}

async function findStoredEntries(
  db: Queries,
  country: string,
  { entries, years }: Extract,
  rows: readonly SaleRow[],
): Promise<Set<SaleRow>> {
  const typed = groupBy(
    rows.filter(({ rowNumber }) => entries.has(rowNumber ?? 0)),
    keyOf,
  );
  const found = new Set<SaleRow>();
  for (const submission of typed.size > 0 ? await readSubmissionsOf(db, country) : []) {
    if (!years.has(submission.year)) continue;
    const deliveryIds = (await readDeliveryRecords(db, submission.id))
      .filter(({ upload_id }) => upload_id === null)
      .map(({ id }) => id);
    for (const { row } of await readAllRows(db, submission, { deliveryIds })) {
      const line = typed.get(keyOf(row))?.pop();
      if (line) found.add(line);
    }
  }
  // A file of stored entries alone is refused as a repeat.
  return found.size < rows.length ? found : new Set();
}

/** A replace keeps the single entries, so the extract's lines of those that are stored are passed over. */
export async function withoutStoredEntries(
  db: Queries,
  country: string,
  { extract, account }: Pick<Reading, 'extract' | 'account'>,
  rows: readonly SaleRow[],
): Promise<{ rows: readonly SaleRow[]; extract?: Extract }> {
  if (!extract) return { rows };
  const stored = await findStoredEntries(db, country, extract, rows);
  const years = new Map([...extract.years].map(([year, one]) => [year, { ...one }]));
  for (const row of stored) {
    const rowNumber = row.rowNumber ?? 0;
    account?.sheets[0]?.passed.set(rowNumber, { part: 'filtered', reason: 'entry' });
    const [year, entry] = [years.get(row.year), extract.entries.get(rowNumber)];
    if (!year || !entry) continue;
    year.ddd -= entry.ddd;
    year.did &&= year.did - (entry.did ?? 0);
  }
  return { rows: rows.filter((row) => !stored.has(row)), extract: { ...extract, years } };
}
