import { LEVELS, valueAt, type Level } from '../../codes/codes';
import type { ByLevel, ProductRow } from '../../rows/row';
import { LEVEL } from '../cells/vocabularies';
import { lineMarkOf } from '../periods/periodReader';
import { PACKAGES_COLUMNS } from './columns';
import { atLevel, countedLevels } from './countedLevels';
import type { ConsumptionOptions } from './options';
import type { PackagesGroup } from './packagesColumns';
import { createProductReader } from './readProduct';
import {
  createOwnPeriodReader,
  passOtherYear,
  readLevel,
  readSector,
  readSource,
  type RowContext,
} from './rowContext';

const SINGLE_COLUMN: Record<Level, string> = { T: 'PACKAGES', C: 'PACKAGES', H: 'PACKAGES' };

function readSingleColumn(context: RowContext): ByLevel {
  return atLevel(readLevel(context) ?? 'T', context.line.number('PACKAGES'));
}

export function readLevelColumns(
  { line, options }: RowContext,
  { positions }: PackagesGroup,
): ByLevel {
  const stated = line.code('LEVEL', LEVEL);
  const read = (level: Level, column: string, position: number | undefined): number | null => {
    const value = position === undefined ? null : line.number(column, position);
    if (!value) return value;
    if (stated && stated !== level) {
      line.report('level_invalid', column, { value: level, chosen: stated }, 'column');
    } else if (options.level && options.level !== level) {
      line.report('level_invalid', column, { value: level, chosen: options.level }, 'contradicts');
    }
    return value;
  };
  return {
    T: read('T', PACKAGES_COLUMNS.T, positions.T),
    C: read('C', PACKAGES_COLUMNS.C, positions.C),
    H: read('H', PACKAGES_COLUMNS.H, positions.H),
  };
}

/** Reads a long table, where a line is a row, or a workbook, where it is one for each filled year. */
export function readProductRows(
  context: RowContext,
  groups: readonly PackagesGroup[],
  onLineDone?: ConsumptionOptions['onLineDone'],
): ProductRow[] {
  const { line, options } = context;
  const { sheet, columns: positions } = line.table;
  const isSingleColumn = positions.has('PACKAGES');
  const columns = isSingleColumn ? SINGLE_COLUMN : PACKAGES_COLUMNS;
  const isLong = groups.some(({ year }) => year === null);
  const wanted = groups.filter(({ year }) => (options.year ?? year) === year);
  const isFilled = (group: PackagesGroup): boolean =>
    LEVELS.some((level) => {
      const position = valueAt(group.positions, level);
      return position !== undefined && line.isFilled(valueAt(columns, level), position);
    });
  const periods = createOwnPeriodReader(context);
  const readProduct = createProductReader(context);
  const rows: ProductRow[] = [];

  function readLine(): void {
    const ofLine = isLong ? periods.read() : null;
    const filled = isLong ? groups : wanted.filter(isFilled);
    if (periods.isUnwanted(ofLine) || filled.length === 0) return passOtherYear(context);
    const written = isLong ? null : periods.written();
    const source = readSource(context);
    const product = readProduct();
    const sector = readSector(context);
    const provinceId = line.code('PROVINCE', context.province);

    for (const group of filled) {
      const period = group.year === null ? ofLine : periods.dated(written, group.year);
      const amounts = isSingleColumn ? readSingleColumn(context) : readLevelColumns(context, group);
      if (!product || !sector || !period || !line.isSound) continue;
      const { year } = period;
      const { atc5 } = product;
      // Spelled out, because a spread makes each of these many objects slower and larger.
      rows.push({
        kind: 'product',
        sheet: sheet.name,
        rowNumber: line.rowNumber,
        lineMark: lineMarkOf(period),
        source,
        year,
        months: period.months,
        sector,
        provinceId,
        packages: amounts,
        quantity: null,
        levels: countedLevels(context, { atc5, year, sector, amounts, columns, isPackages: true }),
        productId: product.productId,
        label: product.label,
        packsize: product.packsize,
        strength: product.strength,
        strengthUnit: product.strengthUnit,
        concentrationVolume: product.concentrationVolume,
        volume: product.volume,
        details: product.details,
        atc5,
        route: product.route,
        salt: product.salt,
        combination: product.combination,
      });
    }
  }

  line.forEachLine(() => {
    readLine();
    onLineDone?.(sheet, line.rowNumber - 1);
  });
  return rows;
}
