import { applyFix, applyPopulationFix } from '@amc-portal/amc-core';
import type { Fix, Population, SourceRow } from '@amc-portal/amc-core';
import type { CalculatedRow } from '../ledger/rows';
import { toFields } from '../registry/typedProduct';

export interface Changed<Before, After = Before> {
  before: Before;
  after: After;
}

/** What a fix would change in a year. */
export interface FixChanges<Row = CalculatedRow, Line = Population> {
  rows: Changed<Row, SourceRow>[];
  populations: Changed<Line>[];
}

export function changesOf<Row extends CalculatedRow, Line extends Population>(
  fix: Fix,
  year: { rows: readonly Row[]; populations: readonly Line[] },
): FixChanges<Row, Line> {
  const rows: FixChanges<Row>['rows'] = [];
  for (const before of year.rows) {
    const after = applyFix(before.row, fix);
    if (after !== before.row) rows.push({ before, after });
  }
  const populations = year.populations
    .map((before) => ({ before, after: applyPopulationFix(before, fix) }))
    .filter(({ before, after }) => before !== after);
  return { rows, populations };
}

function valuesOf(fix: Fix, rows: SourceRow[], populations: Population[]): object {
  if (fix.kind === 'scale_population') {
    return { population: populations.map(({ population }) => population) };
  }
  if (fix.kind === 'divide_packages') {
    const amounts = rows.flatMap((row) => row.levels.map((level) => row.packages[level] ?? 0));
    return { rows: rows.length, packages: amounts.reduce((sum, amount) => sum + amount, 0) };
  }
  const [first] = rows;
  return { rows: rows.length, ...(first?.kind === 'product' && toFields(first)) };
}

/** The values that a fix replaces, beside the new ones, for the activity log. */
export function statesOf(fix: Fix, { rows, populations }: FixChanges): Changed<object> {
  return {
    before: valuesOf(
      fix,
      rows.map(({ before }) => before.row),
      populations.map(({ before }) => before),
    ),
    after: valuesOf(
      fix,
      rows.map(({ after }) => after),
      populations.map(({ after }) => after),
    ),
  };
}
