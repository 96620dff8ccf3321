import type { Finding } from '../../findings/finding';
import type { Product } from '../../rows/row';
import type { Sheet } from '../../sheets/sheet';
import { detectDecimalMark } from '../cells/detectDecimalMark';
import { LineReader } from '../cells/LineReader';
import { FindingList } from '../FindingList';
import { openTable, positionsOf } from '../table/table';
import {
  BY_LEVEL_COLUMNS,
  MEASURE_COLUMNS,
  PRODUCT_COLUMNS,
  REQUIRED_FOR_PRODUCTS,
} from './columns';
import { chooseSheet } from './findDataTable';
import type { ConsumptionOptions } from './options';
import { readProduct } from './readProduct';
import { createRowContext } from './rowContext';

const SHAPE = {
  names: PRODUCT_COLUMNS,
  required: REQUIRED_FOR_PRODUCTS,
  weighty: ['SALT', 'COMBINATION', 'CONCENTRATION_VOLUME', 'VOLUME'],
  amounts: [...BY_LEVEL_COLUMNS, 'PACKAGES'],
  repeatable: BY_LEVEL_COLUMNS,
};

function doseFacts({ label: _label, details: _details, ...facts }: Product): string {
  return JSON.stringify(facts);
}

/**
 * Reads a catalogue from any file with the product columns. A sales file will do: a product may
 * stand on many lines, as long as they agree on what decides its DDD. The first gives its label.
 */
export function readProducts(
  sheets: readonly Sheet[],
  options: ConsumptionOptions,
): { products: Product[]; findings: Finding[] } {
  const findings = new FindingList();
  const chosen = chooseSheet(sheets, findings);
  const table = chosen && openTable(chosen.sheet, chosen.index, SHAPE, findings);
  if (!table) return { products: [], findings: findings.items };

  const columns = {
    table,
    measures: positionsOf(table, MEASURE_COLUMNS),
    counts: positionsOf(table, SHAPE.amounts),
  };
  const line = new LineReader(table, findings, options.decimalMark ?? detectDecimalMark([columns]));
  const context = createRowContext(line, options, () => true);
  const firsts = new Map<string, { product: Product; row: number }>();
  line.forEachLine(() => {
    const product = readProduct(context);
    if (!product || !line.isSound) return;
    const first = firsts.get(product.productId);
    if (!first) firsts.set(product.productId, { product, row: line.rowNumber });
    else if (doseFacts(first.product) !== doseFacts(product)) {
      line.report('key_repeated', 'PRODUCT_ID', {
        key: product.productId,
        firstRow: first.row,
        row: line.rowNumber,
      });
    }
  });

  if (findings.errorCount === 0 && firsts.size === 0) {
    findings.add('no_data', { sheet: table.sheet.name }, {}, 'table');
  }
  return {
    products: Array.from(firsts.values(), ({ product }) => product),
    findings: findings.items,
  };
}
