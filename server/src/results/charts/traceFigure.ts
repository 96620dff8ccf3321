import { coverWith, createFocusedTerms, summarise, totalOf } from '@amc-portal/amc-core';
import type { Focus } from '@amc-portal/amc-core';
import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import type { Reply, TracedRow, TraceQuery } from '@amc-portal/shared-sdk/contract';
import { readBasis, readRows, readSourceLines } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Database } from '../../platform';
import { isPartOf, linesAround } from './narrow';

type Trace = Reply<'GET aggregate-data/trace/'>;

function sumOf(rows: TracedRow[]): Trace['total'] {
  const sum = (field: 'packages' | 'ddd' | 'did'): number =>
    rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  return {
    packages: sum('packages'),
    ddd: sum('ddd'),
    did: rows.some(({ did }) => did === null) ? null : sum('did'),
  };
}

/** Each row's part in a figure, worked out as the summary is. A search hides rows among `others`. */
export async function traceFigure(
  { read: db }: Database,
  {
    submission,
    focus,
    query,
  }: { submission: Submission | undefined; focus?: Focus; query: TraceQuery },
): Promise<Trace> {
  const traced: TracedRow[] = [];
  if (submission) {
    const sales = await readSourceLines(db, submission);
    const termsOf = createFocusedTerms(await readBasis(db, submission), sales, focus);
    for await (const { id, row, result } of readRows(db, submission)) {
      const own = coverWith(summarise([row], [result]), termsOf);
      const lines = query.left_out
        ? linesAround(own, query).filter((line) => line.leftOut)
        : own.filter((line) => isPartOf(line, query));
      if (lines.length === 0) continue;
      const { ddd, did } = result.leftOut ? { ddd: null, did: null } : totalOf(lines);
      const packages = lines.reduce((sum, line) => sum + line.packages, 0);
      const label = row.kind === 'product' ? row.label : result.atc5;
      traced.push({
        id,
        label,
        atc5: result.atc5,
        route: row.route,
        sector: row.sector,
        packages,
        ddd,
        did,
        left_out: result.leftOut,
      });
    }
  }
  traced.sort((a, b) => (b.ddd ?? b.packages) - (a.ddd ?? a.packages) || a.id - b.id);

  const { page, page_size, search = '' } = query;
  const matching = traced.filter(({ label, atc5 }) => matchesSearch(`${label} ${atc5}`, search));
  const shown = new Set(matching.slice((page - 1) * page_size, page * page_size));
  return {
    count: matching.length,
    results: [...shown],
    others: sumOf(traced.filter((row) => !shown.has(row))),
    total: sumOf(traced),
  };
}
