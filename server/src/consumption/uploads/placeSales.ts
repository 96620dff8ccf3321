import {
  COLUMN_OF,
  createFinding,
  dropProvinceTotals,
  followRegistry,
  getOrCreate,
  stateMonths,
  underOwnHeaders,
} from '@amc-portal/amc-core';
import type { Delivery, Finding, SkippedSale, SaleRow } from '@amc-portal/amc-core';
import type { UploadForm } from '@amc-portal/shared-sdk/contract';
import type { Actor, Queries } from '../../platform';
import { loadLabelReader } from '../labels/loadLabelReader';
import { readDeliveries } from '../ledger/deliveries';
import { readFollowedVersions } from '../ledger/products';
import { namerOf, readSources } from '../ledger/sources';
import { readSubmissionsOf } from '../ledger/submissions';
import { extractedDeliveries } from './extracts/extractedDeliveries';
import { planSetup } from './extracts/planSetup';
import type { Setup } from './extracts/planSetup';
import { withoutStoredEntries } from './extracts/storedEntries';
import type { Reading } from './readUpload';

type Statement = Pick<UploadForm, 'country' | 'source' | 'months' | 'year'> &
  Partial<Pick<UploadForm, 'mode'>>;

/** A file's sales under their sources and months, as the registry describes their products. */
export interface PlacedSales extends Omit<Reading, 'rows' | 'skipped'> {
  rows: readonly SaleRow[];
  skipped: readonly SkippedSale[];
  deliveries: Delivery[];
  /** Only an extract brings one. */
  setup?: Setup;
  isOutOfScope(skippedLabel: string): boolean;
}

/** Gives each line its source's own name, in place: a copy of every row would double the memory. */
async function nameSources(
  db: Queries,
  { country, source }: Statement,
  { rows, skipped, mapped }: Reading,
): Promise<Finding[]> {
  const nameOf = namerOf(await readSources(db, country));
  const chosen = source === undefined ? undefined : nameOf(source);
  // The upload's own source goes before one that its mapping gives to every line.
  const isConstant = mapped?.used.mapping.constants.SOURCE !== undefined;
  const findings = new Map<string, Finding>();
  const name = (line: SaleRow | SkippedSale): void => {
    const own = nameOf(line.source);
    if (chosen !== undefined && own !== '' && own !== chosen && !isConstant) {
      const place = 'rowNumber' in line ? { sheet: line.sheet, row: line.rowNumber } : {};
      getOrCreate(findings, own, () =>
        createFinding(
          'value_invalid',
          { ...place, column: 'SOURCE' },
          { value: own, chosen: chosen || '-' },
          'source',
        ),
      );
    }
    line.source = chosen ?? own;
  };
  rows.forEach(name);
  skipped.forEach(name);
  if (mapped?.needsSource && chosen === undefined)
    return [{ ...createFinding('answer_needed', {}, {}, 'source'), field: 'source' }];
  return [...findings.values()];
}

/** Who has sent the file and for when, or the questions that are still open about that. */
export async function stateDeliveries(
  db: Queries,
  request: Statement,
  reading: Reading,
): Promise<ReturnType<typeof stateMonths>> {
  const named = await nameSources(db, request, reading);
  const stored: Delivery[] = [];
  for (const submission of request.mode === 'supplement'
    ? await readSubmissionsOf(db, request.country)
    : []) {
    stored.push(...(await readDeliveries(db, submission)));
  }
  const { extract, rows } = reading;
  const isOfOneSource = Boolean(request.source) && reading.layout !== 'substances';
  const carried =
    extract && !request.months && !isOfOneSource
      ? extractedDeliveries(extract, rows, namerOf(await readSources(db, request.country)))
      : [];
  const years = new Set(carried.map(({ year }) => year));
  const open =
    years.size > 0 ? { rows: rows.filter(({ year }) => !years.has(year)), skipped: [] } : reading;
  const stated = stateMonths(open, { ...request, stored });
  return {
    ...stated,
    ...(years.size > 0 && { rows, deliveries: [...carried, ...stated.deliveries] }),
    findings: [...named, ...stated.findings],
  };
}

async function loadScopeJudge(
  db: Queries,
  country: string,
  { skipped, account }: Reading,
): Promise<PlacedSales['isOutOfScope']> {
  const hasSkipped =
    skipped.length > 0 ||
    account?.sheets.some(({ passed }) => [...passed.values()].some(({ label }) => label));
  if (!hasSkipped) return () => false;
  const readLabel = await loadLabelReader(db, country);
  const verdicts = new Map<string, boolean>();
  return (label) => getOrCreate(verdicts, label, () => readLabel(label).isOutOfScope);
}

export async function placeSales(
  db: Queries,
  request: Statement & { actor: Actor },
  reading: Reading,
): Promise<PlacedSales> {
  const stated = await stateDeliveries(db, request, reading);
  const mapping = reading.mapped?.used.mapping;
  const columns = mapping
    ? Object.keys({ ...mapping.columns, ...mapping.constants })
    : Object.values(COLUMN_OF);
  const followed = followRegistry(
    stated.rows,
    await readFollowedVersions(db, request.country),
    columns,
  );
  // An extract holds only amounts that counted.
  const { rows, findings } = reading.extract
    ? { rows: followed.rows, findings: [] }
    : dropProvinceTotals(followed.rows);
  const planned =
    reading.extract && (await planSetup(db, request, reading.extract, reading.populations));
  const isOutOfScope = await loadScopeJudge(db, request.country, reading);
  return {
    ...reading,
    ...(request.mode === 'replace'
      ? await withoutStoredEntries(db, request.country, reading, rows)
      : { rows }),
    populations: planned?.populations ?? reading.populations,
    setup: planned?.setup,
    skipped: stated.skipped.map((sale) => ({ ...sale, isOutOfScope: isOutOfScope(sale.label) })),
    isOutOfScope,
    deliveries: stated.deliveries,
    findings: [
      ...reading.findings,
      ...(planned?.findings ?? []),
      ...underOwnHeaders(
        [...stated.findings, ...followed.findings, ...findings],
        reading.mapped?.ownHeaders,
      ),
    ],
  };
}
