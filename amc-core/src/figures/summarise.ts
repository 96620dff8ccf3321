import { dddOfRecord } from '../calculation/calculateRow';
import { placementKey } from '../checks/recordKey';
import type { Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { RowResult } from '../rows/result';
import type { SourceRow } from '../rows/row';
import type { SummaryLine } from './summaryLine';

export interface Summary {
  add(row: SourceRow, result: RowResult): void;
  /** The lines so far. Adding more rows does not change them. */
  lines(): SummaryLine[];
}

export function createSummary(): Summary {
  const lines = new Map<string, SummaryLine>();
  return {
    add(row, result): void {
      const { atc5, amClass, aware, leftOut } = result;
      const substanceKey = `${atc5}|${row.route}|${amClass}|${aware}|${leftOut}`;
      for (const level of row.levels) {
        const key = `${placementKey(row, level)}|${substanceKey}`;
        const line = getOrCreate(lines, key, () => emptyLine(row, result, level));
        line.ddd += dddOfRecord(row, result, level) ?? 0;
        line.packages += row.packages[level] ?? 0;
        line.records += 1;
        if (level === row.levels[0]) line.rows += 1;
      }
    },
    lines: () => Array.from(lines.values(), (line) => ({ ...line })),
  };
}

/** `results[i]` belongs to `rows[i]`. */
export function summarise(
  rows: readonly SourceRow[],
  results: readonly RowResult[],
): SummaryLine[] {
  const summary = createSummary();
  rows.forEach((row, index) => {
    const result = results[index];
    if (!result) throw new RangeError(`${rows.length} rows have ${results.length} results`);
    summary.add(row, result);
  });
  return summary.lines();
}

function emptyLine(row: SourceRow, result: RowResult, level: Level): SummaryLine {
  return {
    year: row.year,
    sector: row.sector,
    level,
    provinceId: row.provinceId,
    kind: row.kind,
    atc5: result.atc5,
    route: row.route,
    amClass: result.amClass,
    aware: result.aware,
    leftOut: result.leftOut,
    ddd: 0,
    packages: 0,
    records: 0,
    rows: 0,
  };
}
