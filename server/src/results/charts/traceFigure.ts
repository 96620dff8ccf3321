import {
  createFocusedTerms,
  didOf,
  emptyLineOf,
  firstSales,
  getOrCreate,
  groupByClass,
  groupByLine,
  NO_ROWS,
} from '@amc-portal/amc-core';
import type { Article, BlockLevel, BlockLine, Denominator, Focus } from '@amc-portal/amc-core';
import type { FocusedTermsOf, PackedRows, YearBasis } from '@amc-portal/amc-core';
import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import type { Reply, TraceQuery } from '@amc-portal/shared-sdk/contract';
import { findSubmission, readBasis, readPackedRows } from '../../consumption';
import type { Submission } from '../../consumption';
import { found } from '../../platform';
import type { Database } from '../../platform';
import { isPartOf, linesAround } from './narrow';
import { TracePage } from './TracePage';
import type { Shares } from './TracePage';

type Trace = Reply<'GET aggregate-data/trace/'>;

function termsOfYear(rows: PackedRows, basis: YearBasis, focus?: Focus): FocusedTermsOf {
  const sales = firstSales(rows, groupByClass(rows.articles)).flatMap(({ block, article }) =>
    block.levels.map(({ level }) => emptyLineOf(block, level, article)),
  );
  return createFocusedTerms(basis, sales, focus);
}

function isTraced(line: BlockLine, query: TraceQuery): boolean {
  if (!query.left_out) return isPartOf(line, query);
  return line.leftOut !== null && linesAround([line], query).length > 0;
}

function labelOf({ row, result }: Article): string {
  return row.kind === 'product' ? row.label : result.atc5;
}

type Divisor = Pick<Denominator, 'population' | 'reportedMonths'>;

/** `divisors` are by group, and a group that is no part of the figure has none. */
function addLevel(
  shares: Shares,
  places: Int32Array,
  { units, packages }: BlockLevel,
  divisors: readonly (Divisor | undefined)[],
  { groupOf, dddPerUnit }: { groupOf: Int32Array; dddPerUnit: Float64Array },
): void {
  for (let at = 0; at < places.length; at++) {
    const place = places[at] ?? 0;
    const divisor = divisors[groupOf[place] ?? 0];
    if (!divisor) continue;
    const ddd = (units[at] ?? 0) * (dddPerUnit[place] ?? 0);
    shares.isPart[at] = 1;
    shares.packages[at] = (shares.packages[at] ?? 0) + (packages[at] ?? 0);
    shares.ddd[at] = (shares.ddd[at] ?? 0) + ddd;
    shares.did[at] = (shares.did[at] ?? 0) + (didOf(ddd, divisor) ?? NaN);
  }
}

/** Gives the page each row that has a part in the figure. */
function traceRows(
  page: TracePage,
  { articles, blocks }: PackedRows,
  termsOf: FocusedTermsOf,
  query: TraceQuery,
): void {
  const { groupOf, samples } = groupByLine(articles);
  const isFound = Uint8Array.from(articles, (one) =>
    Number(matchesSearch(`${labelOf(one)} ${one.result.atc5}`, query.search ?? '')),
  );
  const dddPerUnit = Float64Array.from(articles, ({ result }) => result.dddPerUnit ?? 0);
  const divisorOf = (line: BlockLine): Divisor | undefined => {
    const terms = isTraced(line, query) ? termsOf(line) : undefined;
    if (terms?.counting !== 'counted') return undefined;
    const { population, reportedMonths } = terms;
    return { population: line.leftOut ? null : population, reportedMonths };
  };
  const known = new Map<string, (Divisor | undefined)[]>();
  const size = blocks.reduce((most, { ids }) => Math.max(most, ids.length), 0);
  const column = (): Float64Array => new Float64Array(size);
  const shares = { isPart: column(), packages: column(), ddd: column(), did: column() };

  for (const block of blocks) {
    const { source, sector, provinceId, ids } = block;
    for (const values of Object.values(shares)) values.fill(0, 0, ids.length);
    for (const own of block.levels) {
      const divisors = getOrCreate(known, `${sector}|${own.level}|${provinceId}|${source}`, () =>
        samples.map((article) => divisorOf(emptyLineOf(block, own.level, article))),
      );
      addLevel(shares, block.articles, own, divisors, { groupOf, dddPerUnit });
    }
    page.add(block, shares, isFound);
  }
}

/** Each row's part in a figure, worked out as the summary is. A search hides rows among `others`. */
export async function traceFigure(
  { read: db }: Database,
  {
    submission: asked,
    focus,
    query,
  }: { submission: Submission | undefined; focus?: Focus; query: TraceQuery },
): Promise<Trace> {
  const page = new TracePage(query, query.left_out ? 'packages' : 'ddd');
  // It may have been locked or reopened since the caller read it, which decides its basis.
  const submission = asked && (await findSubmission(db, asked.country, asked.year));
  const rows = submission ? await readPackedRows(db, submission) : NO_ROWS;
  if (submission)
    traceRows(page, rows, termsOfYear(rows, await readBasis(db, submission), focus), query);

  const { shown, ...sums } = page.finish();
  const results = shown.map(({ id, place, sector, packages, ddd, did }) => {
    const article = found(rows.articles[place]);
    const { atc5, leftOut } = article.result;
    return {
      ...{ id, label: labelOf(article), atc5, route: article.row.route, sector, packages },
      ddd: leftOut ? null : ddd,
      did: Number.isNaN(did) ? null : did,
      left_out: leftOut,
    };
  });
  return { ...sums, results };
}
