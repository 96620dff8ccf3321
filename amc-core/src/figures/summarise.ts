import { dddOfRecord } from '../calculation/calculateRow';
import { placementKey } from '../checks/sameProduct';
import { valueAt, type Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { RowResult } from '../rows/result';
import { quantityAt, type SaleRow } from '../rows/row';
import type { PeriodLine } from './summaryLine';

export interface Summary {
  add(row: SaleRow, result: RowResult): void;
  /** The lines so far. Adding more rows does not change them. */
  lines(): PeriodLine[];
}

export function createSummary(
  isExample: (row: SaleRow) => boolean = (): boolean => false,
): Summary {
  const lines: PeriodLine[] = [];
  const sources = new Map<string, Map<number, Map<string, PeriodLine[]>>>();
  return {
    add(row, result): void {
      const placements = getOrCreate(
        sources,
        row.source,
        () => new Map<number, Map<string, PeriodLine[]>>(),
      );
      const substances = getOrCreate(
        placements,
        placementKey(row),
        () => new Map<string, PeriodLine[]>(),
      );
      const alike = getOrCreate(substances, result.atc5, (): PeriodLine[] => []);
      for (const level of row.levels) {
        let line = alike.find((other) => isLineOf(other, row, result, level));
        if (!line) {
          line = emptyLine(row, result, level);
          alike.push(line);
          lines.push(line);
        }
        line.ddd += dddOfRecord(row, result, level) ?? 0;
        line.packages += valueAt(row.packages, level) ?? 0;
        line.quantity += Math.abs(quantityAt(row, level) ?? 0);
        line.records += 1;
        if (isExample(row)) line.exampleRecords += 1;
        if (level === row.levels[0]) line.rows += 1;
      }
    },
    lines: () => lines.map((line) => ({ ...line })),
  };
}

/** `results[i]` belongs to `rows[i]`. */
export function summarise(rows: readonly SaleRow[], results: readonly RowResult[]): PeriodLine[] {
  const summary = createSummary();
  rows.forEach((row, index) => {
    const result = results[index];
    if (!result) throw new RangeError(`${rows.length} rows have ${results.length} results`);
    summary.add(row, result);
  });
  return summary.lines();
}

/** Among the few lines of one placement and ATC code. */
function isLineOf(line: PeriodLine, row: SaleRow, result: RowResult, level: Level): boolean {
  return (
    line.level === level &&
    line.route === row.route &&
    line.amClass === result.amClass &&
    line.aware === result.aware &&
    line.leftOut === result.leftOut
  );
}

function emptyLine(row: SaleRow, result: RowResult, level: Level): PeriodLine {
  return {
    source: row.source,
    year: row.year,
    months: row.months,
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
    quantity: 0,
    exampleRecords: 0,
  };
}
