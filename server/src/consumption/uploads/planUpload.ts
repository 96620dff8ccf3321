import {
  calculateRow,
  calculateRows,
  checkRows,
  coverWith,
  createFinding,
  createTerms,
  findReplaced,
  groupBy,
  tierOf,
  underOwnHeaders,
} from '@amc-portal/amc-core';
import type {
  CoveredLine,
  Finding,
  PeriodLine,
  Replaced,
  TermsOf,
  YearBasis,
} from '@amc-portal/amc-core';
import { ApiError, refuseOnError } from '../../platform';
import type { Queries } from '../../platform';
import {
  loadEditionInForce,
  populationChanges,
  readPopulations,
  readProvinces,
  withChanges,
} from '../../reference';
import type { LoadedEdition, PopulationChange } from '../../reference';
import { readLiveBasis } from '../ledger/basis';
import { checkArrival } from '../ledger/checkArrival';
import { readDeliveries, readSkipped } from '../ledger/deliveries';
import type { Arrival, Removal } from '../ledger/OpenYear';
import { readDeliverySizes, readLinesAround, summariseRows } from '../ledger/periodLines';
import type { DeliverySize } from '../ledger/periodLines';
import { filled } from '../ledger/rowColumns';
import { readRows, underCurrentCode } from '../ledger/rows';
import type { KnownVersions, StoredRow } from '../ledger/rows';
import { findSubmission, isLocked } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { checkExtract, excuseOwnOverlaps } from './extracts/checkExtract';
import { withSetup } from './extracts/planSetup';
import { makeRoom } from './makeRoom';
import type { PlacedSales } from './placeSales';
import { planRemoval } from './planRemoval';
import type { ReadContents, YearContents } from './planRemoval';
import type { UploadRequest } from './readUpload';
import { findUnusualSizes } from './unusualSizes';
import { findingsOfYear } from './yearFindings';

type FileYear = Required<Omit<Arrival, 'uploadId'>>;

export interface YearPlan {
  year: number;
  submission: Submission | undefined;
  file: FileYear;
  removal: Removal;
  kept: YearContents;
  populationChanges: PopulationChange[];
  /** The whole year, once the file is stored. */
  after: { basis: YearBasis; lines: PeriodLine[]; termsOf: TermsOf; covered: CoveredLine[] };
}

/** All that an upload would change. A preview shows it; a real upload writes it. */
export interface UploadPlan {
  edition: LoadedEdition;
  years: YearPlan[];
  lockedYears: number[];
  findings: Finding[];
}

/** What all the years of a file share. */
interface PlanContext {
  country: string;
  sales: PlacedSales;
  edition: LoadedEdition;
  replaced: Replaced | null;
  versions: KnownVersions;
}

/** Stored rows may be under an edition in which an old code still stood. */
async function* underEdition(
  rows: AsyncIterable<StoredRow>,
  { reference }: LoadedEdition,
): AsyncGenerator<StoredRow> {
  for await (const one of rows) yield { ...one, result: calculateRow(one.row, reference) };
}

/** Reads the rows of the file's own sources and months alone, so a new month costs little in a large year. */
async function readContents(
  db: Queries,
  submission: Submission | undefined,
  file: FileYear,
  { edition, versions }: PlanContext,
): Promise<ReadContents> {
  if (!submission) return { rows: [], lines: [], deliveries: [], skipped: [] };
  const deliveries = await readDeliveries(db, submission);
  const sources = new Set(file.deliveries.map(({ source }) => source));
  const months = file.deliveries.reduce((all, one) => all | one.months, 0);
  const met = deliveries.filter((one) => sources.has(one.source) && one.months & months);
  const scope = { deliveryIds: [...new Set(met.map(({ id }) => id))], months };
  const rows = readRows(db, submission, scope, versions);
  return {
    rows: submission.edition_id === edition.id ? rows : underEdition(rows, edition),
    lines: await readLinesAround(db, submission, scope),
    deliveries,
    skipped: await readSkipped(db, submission),
  };
}

async function planYear(
  db: Queries,
  context: PlanContext,
  { year, submission, file }: Pick<YearPlan, 'year' | 'submission' | 'file'>,
): Promise<YearPlan> {
  const { country, sales, replaced } = context;
  const stored = await readContents(db, submission, file, context);
  const { removal, kept } = await planRemoval(stored, replaced);
  const populations = await readPopulations(db, country, year);
  const changes = populationChanges(
    populations,
    sales.populations.filter((one) => one.year === year),
  );
  const basis = {
    ...withSetup(await readLiveBasis(db, { country, year }), year, sales.setup),
    populations: withChanges(populations, changes),
    deliveries: [...kept.deliveries, ...file.deliveries],
  };
  const lines = [...kept.lines, ...file.lines];
  const termsOf = createTerms(basis, lines);
  return {
    year,
    submission,
    file,
    removal,
    kept,
    populationChanges: changes,
    after: { basis, lines, termsOf, covered: coverWith(lines, termsOf) },
  };
}

/** The same file may come again for other months, another mapped sheet or another tier, or once its rows are gone. */
async function refuseRepeatedFile(
  db: Queries,
  { country, mode }: UploadRequest,
  sha256: string,
  { mapped }: PlacedSales,
  years: YearPlan[],
): Promise<void> {
  const earlier = db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select('uploads.id')
    .where('country', '=', country)
    .where('sha256', '=', sha256);
  const stored = await db
    .selectFrom('source_rows')
    .innerJoin('deliveries', 'deliveries.id', 'source_rows.delivery_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select(['deliveries.submission_id', 'sources.name', 'sources.kind', 'months', 'sheet'])
    .distinct()
    .where('source_rows.upload_id', 'in', earlier)
    .where('is_replaced', '=', 0)
    .execute();

  const isRepeat = (
    { submission, file: { deliveries }, after }: YearPlan,
    old: (typeof stored)[number],
  ): boolean => {
    if (old.submission_id !== submission?.id || (mapped && old.sheet !== mapped.sheet))
      return false;
    if (mode === 'replace' && deliveries.some(({ source }) => source === old.name)) return false;
    return deliveries.some(({ source, months }) => {
      const tier = tierOf(after.basis.sources.find(({ name }) => name === source));
      return months & old.months && (!tier || tier === (tierOf(old) ?? tier));
    });
  };
  const repeated = years.filter((plan) => stored.some((old) => isRepeat(plan, old)));
  if (repeated.length > 0)
    throw new ApiError(409, 'file_already_stored', {
      years: repeated.map(({ year }) => year).join(', '),
    });
}

/** Each period's DDD, less what the plan takes. */
async function readKeptSizes(
  db: Queries,
  submission: Submission | undefined,
  plan: YearPlan | undefined,
): Promise<DeliverySize[]> {
  const sizes = submission ? await readDeliverySizes(db, submission) : [];
  const changed = new Set(plan?.removal.lines.map(({ deliveryId }) => deliveryId));
  return [
    ...sizes.filter(({ deliveryId }) => !changed.has(deliveryId)),
    ...(plan?.kept.lines ?? []).filter(({ deliveryId }) => changed.has(deliveryId)),
  ];
}

async function checkSizes(
  db: Queries,
  { country, mode }: Pick<UploadRequest, 'country' | 'mode'>,
  years: YearPlan[],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const plan of years) {
    const { year, file, kept } = plan;
    const last = years.find((other) => other.year === year - 1);
    const earlier = await readKeptSizes(db, await findSubmission(db, country, year - 1), last);
    const stored = [...(await readKeptSizes(db, plan.submission, plan)), ...earlier];
    const reported = mode === 'supplement' ? kept.deliveries : [];
    findings.push(...findUnusualSizes(file.lines, stored, reported));
  }
  return findings;
}

/** The plan with all its findings, whether or not it may be carried out. */
export async function draftPlan(
  db: Queries,
  { country, mode }: UploadRequest,
  sales: PlacedSales,
): Promise<UploadPlan> {
  const open = new Map<number, Submission | undefined>();
  const lockedYears: number[] = [];
  const rowYears = new Set(sales.rows.map(({ year }) => year));
  for (const year of [
    ...new Set([...rowYears, ...sales.deliveries.map((one) => one.year)]),
  ].sort()) {
    const submission = await findSubmission(db, country, year);
    if (isLocked(submission)) lockedYears.push(year);
    else open.set(year, submission);
  }

  const rows = sales.rows.filter((row) => open.has(row.year));
  const edition = await loadEditionInForce(db);
  const calculated = calculateRows(rows, edition.reference);
  const byYear = groupBy(
    rows.map((row, index) => ({ row, result: filled(calculated.results[index]) })),
    ({ row }) => row.year,
  );
  const context: PlanContext = {
    versions: new Map(),
    country,
    sales,
    edition,
    replaced: mode === 'replace' ? findReplaced(rows, sales.deliveries) : null,
  };
  const years: YearPlan[] = [];
  for (const [year, submission] of open) {
    const own = byYear.get(year) ?? [];
    const ofYear = <Item extends { year: number }>(items: readonly Item[]): Item[] =>
      items.filter((item) => item.year === year);
    const file = {
      rows: own,
      lines: summariseRows(own),
      deliveries: ofYear(sales.deliveries),
      skipped: ofYear(sales.skipped),
    };
    years.push(await planYear(db, context, { year, submission, file }));
  }

  context.versions.clear();
  makeRoom(sales);

  const { extract, setup } = sales;
  const provinces = [...(await readProvinces(db, country)), ...(setup?.provinces ?? [])];
  const checked = [
    checkRows(
      years.flatMap(({ file }) => file.rows.map(underCurrentCode)),
      sales.mapped !== undefined,
    ),
    years.flatMap((plan) => {
      const { file, kept, after } = plan;
      const met = checkArrival(
        file,
        { ...kept, sources: after.basis.sources },
        mode === 'supplement',
      );
      return extract ? [...excuseOwnOverlaps(plan, met), ...checkExtract(extract, plan)] : met;
    }),
    calculated.findings,
  ].flat();
  const findings = [
    lockedYears.map((year) => createFinding('year_locked', {}, { year })),
    sales.findings.filter(({ params }) => !lockedYears.includes(Number(params.year))),
    underOwnHeaders(oncePerLine(checked), sales.mapped?.ownHeaders),
    years.flatMap((plan) => findingsOfYear(plan, provinces)),
    await checkSizes(db, { country, mode }, years),
  ].flat();
  return { edition, years, lockedYears, findings };
}

/** A workbook's line is a row in each year, and is checked in each. */
function oncePerLine(findings: Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter(
    ({ code, sheet, row }) => row === null || seen.size < seen.add(`${code}|${sheet}|${row}`).size,
  );
}

export async function planUpload(
  db: Queries,
  request: UploadRequest,
  sha256: string,
  sales: PlacedSales,
): Promise<UploadPlan> {
  refuseOnError(sales.findings);
  const plan = await draftPlan(db, request, sales);
  if (!plan.years.some(({ file }) => file.lines.length > 0)) {
    throw new ApiError(409, 'year_locked', { years: plan.lockedYears.join(', ') });
  }
  await refuseRepeatedFile(db, request, sha256, sales, plan.years);
  refuseOnError(plan.findings);
  return plan;
}
