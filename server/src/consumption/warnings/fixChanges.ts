import { applyFix, applyPopulationFix, descriptionKey, productOf } from '@amc-portal/amc-core';
import type { Fix, Population, Product, SaleRow } from '@amc-portal/amc-core';
import type { YearEffects } from '@amc-portal/shared-sdk/contract';
import { found } from '../../platform';
import type { Transaction } from '../../platform';
import { changeProducts } from '../ledger/changeProducts';
import { ensureProducts } from '../ledger/products';
import type { CalculatedRow } from '../ledger/rows';
import { toFields } from '../registry/typedProduct';

export interface Changed<Before, After = Before> {
  before: Before;
  after: After;
}

/** What a fix would change in a year. */
export interface FixChanges<Row = CalculatedRow, Line = Population> {
  rows: Changed<Row, SaleRow>[];
  populations: Changed<Line>[];
}

export function changesOf<Row extends CalculatedRow, Line extends Population>(
  fix: Fix,
  year: { rows: readonly Row[]; basis: { populations: readonly Line[] } },
): FixChanges<Row, Line> {
  const rows: FixChanges<Row>['rows'] = [];
  for (const before of year.rows) {
    const after = applyFix(before.row, fix);
    if (after !== before.row) rows.push({ before, after });
  }
  const populations = year.basis.populations
    .map((before) => ({ before, after: applyPopulationFix(before, fix) }))
    .filter(({ before, after }) => before !== after);
  return { rows, populations };
}

function valuesOf(fix: Fix, rows: SaleRow[], populations: Population[]): object {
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

/** The descriptions that a fix corrects, each once. */
export function correctionsOf(fix: Fix, { rows }: FixChanges): Changed<Product>[] {
  const corrections = new Map<string, Changed<Product>>();
  for (const {
    before: { row },
    after,
  } of fix.kind === 'change_product' ? rows : []) {
    if (row.kind !== 'product' || after.kind !== 'product') continue;
    corrections.set(descriptionKey(row), { before: productOf(row), after: productOf(after) });
  }
  return [...corrections.values()];
}

/** A fix of a product is a correction in the registry, so it reaches every open year and every later file. */
export async function storeCorrections(
  trx: Transaction,
  country: string,
  corrections: readonly Changed<Product>[],
): Promise<YearEffects> {
  const versions = await ensureProducts(
    trx,
    country,
    corrections.map(({ before }) => before),
    'data',
  );
  const changes = corrections.map(({ before, after }) => {
    const from = found(versions.get(before));
    return { from, to: { ...after, details: from.details } };
  });
  return changeProducts(trx, country, changes);
}
