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
import type { Article, BlockLine, Denominator, Focus } from '@amc-portal/amc-core';
import type { FocusedTermsOf, PackedRows, YearBasis } from '@amc-portal/amc-core';
import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import type { Reply, TraceQuery } from '@amc-portal/shared-sdk/contract';
import { findSubmission, readBasis, readPackedRows } from '../../consumption';
import type { Submission } from '../../consumption';
import { found } from '../../platform';
import type { Database } from '../../platform';
import { isPartOf, linesAround } from './narrow';
import { TracePage } from './TracePage';
import type { Share } from './TracePage';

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

/** Gives the page each row that has a part in the figure. */
function traceRows(
  page: TracePage,
  { articles, blocks }: PackedRows,
  termsOf: FocusedTermsOf,
  query: TraceQuery,
): void {
  const { groupOf, samples } = groupByLine(articles);
  const isFound = articles.map((one) =>
    matchesSearch(`${labelOf(one)} ${one.result.atc5}`, query.search ?? ''),
  );
  const dddPerUnit = Float64Array.from(articles, ({ result }) => result.dddPerUnit ?? 0);
  const known = new Map<string, (Denominator | undefined)[]>();

  for (const block of blocks) {
    const { source, sector, provinceId } = block;
    const levels = block.levels.map(({ level, units, packages }) => ({
      units,
      packages,
      terms: getOrCreate(known, `${sector}|${level}|${provinceId}|${source}`, () =>
        samples.map((article) => {
          const line = emptyLineOf(block, level, article);
          const terms = isTraced(line, query) ? termsOf(line) : undefined;
          return terms?.counting === 'counted' ? terms : undefined;
        }),
      ),
    }));
    const share: Share = { id: 0, place: 0, sector, packages: 0, ddd: 0, did: 0 };
    for (let at = 0; at < block.ids.length; at++) {
      const place = block.articles[at] ?? 0;
      let isPart = false;
      share.packages = share.ddd = share.did = 0;
      for (const { units, packages, terms } of levels) {
        const denominator = terms[groupOf[place] ?? 0];
        if (!denominator) continue;
        const ddd = (units[at] ?? 0) * (dddPerUnit[place] ?? 0);
        share.packages += packages[at] ?? 0;
        share.ddd += ddd;
        share.did += didOf(ddd, denominator) ?? NaN;
        isPart = true;
      }
      if (!isPart) continue;
      share.id = block.ids[at] ?? 0;
      share.place = place;
      if (query.left_out) share.did = NaN;
      page.add(share, isFound[place] ?? false);
    }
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
