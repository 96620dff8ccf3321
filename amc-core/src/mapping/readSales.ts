import { LEVELS } from '../codes/codes';
import { PACKAGES_COLUMNS } from '../reading/consumption/columns';
import { atLevel, countedLevels } from '../reading/consumption/countedLevels';
import { readProduct } from '../reading/consumption/readProduct';
import { readLevelColumns } from '../reading/consumption/readProductRows';
import { readLevel, readSector, type RowContext } from '../reading/consumption/rowContext';
import { periodText } from '../rows/period';
import type { ByLevel, ProductRow } from '../rows/row';
import type { MappedLine } from './MappedLine';
import type { PeriodColumn } from './periodColumns';
import type { DatedPeriod } from './readLinePeriod';
import { STRATUM_CODES } from './strataWords';

const QUANTITY_COLUMNS = { T: 'QUANTITY', C: 'QUANTITY', H: 'QUANTITY' };

export interface MappedContext extends RowContext {
  line: MappedLine;
}

/** A line's quantity for one period. Only a table with a column for each period has several. */
export interface Sale {
  period: DatedPeriod | null;
  column?: PeriodColumn;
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

function quantityText(amounts: ByLevel): string {
  const levels = LEVELS.filter((level) => amounts[level] !== null);
  return levels
    .map((level) => (levels.length > 1 ? `${level} ${amounts[level]}` : amounts[level]))
    .join(', ');
}

/** The rows of the current line, whose product is described. Every faulty cell is reported. */
export function readSales(context: MappedContext, sales: readonly Sale[]): ProductRow[] {
  const { line, options } = context;
  const { mapping, positions, sheet, periodColumns } = line.mapped;
  for (const [field, codeOf] of Object.entries(STRATUM_CODES)) {
    const code = codeOf(line.peek(field));
    if (code) line.set(field, code);
  }
  if (!line.isFilled('COUNTRY')) line.set('COUNTRY', options.country);
  const product = readProduct(context);
  const sector = readSector(context);
  const provinceId = line.code('PROVINCE', context.province);
  const source = line.text('SOURCE');
  const isSingle = positions.has('QUANTITY') || periodColumns.length > 0;
  const level = isSingle ? readLevel(context) : null;
  const unit = mapping.quantity_unit ?? 'packages';

  return sales.flatMap((sale) => {
    selectQuantity(line, sale);
    const amounts = isSingle
      ? atLevel(level ?? 'T', line.number('QUANTITY'))
      : readByLevel(context);
    const { period } = sale;
    if (!product || !sector || !period || !line.isSound) return [];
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
    // A pack size of 0 leaves the row out of the figures, with its own warning.
    const divisor = isPackages ? 1 : product.packsize || 1;
    const divide = (amount: number | null): number | null => amount && amount / divisor;
    const details = {
      ...product.details,
      PERIOD: periodText(year, period),
      QUANTITY: quantityText(amounts),
      QUANTITY_UNIT: unit,
      ...(source && { SOURCE: source }),
    };
    return {
      kind: 'product',
      sheet: sheet.name,
      rowNumber: line.rowNumber,
      year,
      sector,
      provinceId,
      packages: { T: divide(amounts.T), C: divide(amounts.C), H: divide(amounts.H) },
      levels,
      ...product,
      details,
    };
  });
}
