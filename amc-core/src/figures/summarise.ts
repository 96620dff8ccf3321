import { dddOfRecord } from '../calculation/calculateRow';
import { placementKey } from '../checks/recordKey';
import { valueAt, type Level } from '../codes/codes';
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
  const lines: SummaryLine[] = [];
  const placements = new Map<number, Map<string, SummaryLine[]>>();
  return {
    add(row, result): void {
      const substances = getOrCreate(
        placements,
        placementKey(row),
        () => new Map<string, SummaryLine[]>(),
      );
      const alike = getOrCreate(substances, result.atc5, (): SummaryLine[] => []);
      for (const level of row.levels) {
        let line = alike.find((other) => isLineOf(other, row, result, level));
        if (!line) {
          line = emptyLine(row, result, level);
          alike.push(line);
          lines.push(line);
        }
        line.ddd += dddOfRecord(row, result, level) ?? 0;
        line.packages += valueAt(row.packages, level) ?? 0;
        line.records += 1;
        if (level === row.levels[0]) line.rows += 1;
      }
    },
    lines: () => lines.map((line) => ({ ...line })),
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

/** Among the few lines of one placement and ATC code. */
function isLineOf(line: SummaryLine, row: SourceRow, result: RowResult, level: Level): boolean {
  return (
    line.level === level &&
    line.route === row.route &&
    line.amClass === result.amClass &&
    line.aware === result.aware &&
    line.leftOut === result.leftOut
  );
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
