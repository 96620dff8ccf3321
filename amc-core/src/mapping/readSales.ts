import { packagesOf } from '../products/productVersions';
import { PACKAGES_COLUMNS } from '../reading/consumption/columns';
import { atLevel, countedLevels } from '../reading/consumption/countedLevels';
import { readLevelColumns } from '../reading/consumption/readProductRows';
import {
  readLevel,
  readSector,
  readSource,
  type RowContext,
} from '../reading/consumption/rowContext';
import { lineMarkOf, type DatedPeriod } from '../reading/periods/periodReader';
import type { ByLevel, Product, ProductRow } from '../rows/row';
import type { MappedLine } from './MappedLine';
import type { MappedTable } from './openMappedTable';
import { readMeasure } from './quantities/lineUnit';
import { STRATUM_CODES } from './strataWords';

const QUANTITY_COLUMNS = { T: 'QUANTITY', C: 'QUANTITY', H: 'QUANTITY' };

export interface MappedContext extends RowContext {
  line: MappedLine;
}

/** A line's quantity for one period. A column for each period or unit gives a line several. */
export interface Sale {
  period: DatedPeriod | null;
  /** Where it is not QUANTITY's. A second unit's column has its own `unit`. */
  column?: { position: number; header: string; unit?: string };
}

export function selectQuantity(line: MappedLine, { column }: Sale): void {
  if (column) line.set('QUANTITY', line.source[column.position], column.header);
}

function readByLevel(context: MappedContext): ByLevel {
  const { columns } = context.line.table;
  const { T, C, H } = PACKAGES_COLUMNS;
  const positions = { T: columns.get(T), C: columns.get(C), H: columns.get(H) };
  return readLevelColumns(context, { year: null, positions });
}

function scaled({ T, C, H }: ByLevel, factor: number): ByLevel {
  return { T: T && T * factor, C: C && C * factor, H: H && H * factor };
}

/** As against a column for each level. */
export function hasOneQuantity({ positions, periodColumns }: MappedTable): boolean {
  return positions.has('QUANTITY') || periodColumns.length > 0;
}

/** Gives the current line the codes that our own layout would have. */
export function prepareLine({ line, options }: MappedContext): void {
  for (const [field, codeOf] of Object.entries(STRATUM_CODES)) {
    const code = codeOf(line.peek(field));
    if (code) line.set(field, code);
  }
  if (!line.isFilled('COUNTRY')) line.set('COUNTRY', options.country);
}

/** The rows of the current line, whose product is described. Every faulty cell is reported. */
export function readSales(
  context: MappedContext,
  sales: readonly Sale[],
  readProduct: () => Product | null,
): ProductRow[] {
  const { line } = context;
  const { positions, sheet } = line.mapped;
  prepareLine(context);
  const product = readProduct();
  const sector = readSector(context);
  const provinceId = line.code('PROVINCE', context.province);
  const source = readSource(context);
  const reference = line.text('REFERENCE');
  const isSingle = hasOneQuantity(line.mapped);
  const level = isSingle ? readLevel(context) : null;
  line.checkAdditions();

  return sales.flatMap((sale) => {
    selectQuantity(line, sale);
    const written = isSingle
      ? atLevel(level ?? 'T', line.number('QUANTITY'))
      : readByLevel(context);
    const { period } = sale;
    if (!product || !sector || !period || !line.isSound) return [];
    const position = sale.column?.position ?? positions.get('QUANTITY');
    const measure = readMeasure(
      line,
      product,
      position,
      written.T ?? written.C ?? written.H ?? 0,
      sale.column?.unit,
    );
    if (!measure) return [];
    const { unit, factor } = measure;
    const amounts = factor === 1 ? written : scaled(written, factor);
    const { year } = period;
    const columns = isSingle ? QUANTITY_COLUMNS : PACKAGES_COLUMNS;
    const isPackages = unit === 'packages';
    const levels = countedLevels(context, {
      atc5: product.atc5,
      year,
      sector,
      amounts,
      columns,
      isPackages,
    });
    const quantity = unit === 'packages' ? null : { unit, amounts };
    // Spelled out, because a spread makes each of these many objects slower and larger.
    return {
      kind: 'product',
      sheet: sheet.name,
      rowNumber: line.rowNumber,
      lineMark: lineMarkOf(period, reference),
      source,
      year,
      months: period.months,
      sector,
      provinceId,
      packages: quantity ? packagesOf(quantity, product) : amounts,
      quantity,
      levels,
      productId: product.productId,
      label: product.label,
      packsize: product.packsize,
      strength: product.strength,
      strengthUnit: product.strengthUnit,
      concentrationVolume: product.concentrationVolume,
      volume: product.volume,
      details: product.details,
      atc5: product.atc5,
      route: product.route,
      salt: product.salt,
      combination: product.combination,
    };
  });
}
