import { findHeaderRow, type HeaderRow } from '../../sheets/findHeaderRow';
import { isBlankCell } from '../../sheets/cell';
import type { Sheet } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';
import {
  openTable,
  reportNoHeader,
  reportSeveralTables,
  type Table,
  type TableShape,
} from '../table/table';
import {
  BY_LEVEL_COLUMNS,
  CONSUMPTION_HEADERS,
  PERIOD_COLUMNS,
  PRODUCT_COLUMNS,
  REQUIRED_FOR_PRODUCTS,
  REQUIRED_FOR_SUBSTANCES,
  SOURCE_COLUMNS,
  SUBSTANCE_COLUMNS,
} from './columns';
import type { ConsumptionOptions } from './options';
import { findPackagesColumns, hasYearRow, type PackagesGroup } from './packagesColumns';

export type ConsumptionLayout = 'workbook' | 'products' | 'substances' | 'mapped';

interface Candidate extends HeaderRow {
  sheet: Sheet;
}

export interface DataTable {
  layout: ConsumptionLayout | null;
  /** Null if its header has faults. */
  table: Table | null;
  groups: readonly PackagesGroup[];
}

const AMOUNT_COLUMNS = [...BY_LEVEL_COLUMNS, 'PACKAGES', 'DDD'];
const WEIGHTY_COLUMNS = [
  ...BY_LEVEL_COLUMNS,
  ...['YEAR', 'SECTOR', 'LEVEL', 'PROVINCE', 'SALT', 'COMBINATION', 'ATC_VERSION'],
  ...['CONCENTRATION_VOLUME', 'VOLUME', 'ROUTE_ADMIN'],
];

function holdsData({ sheet, index, names }: Candidate): boolean {
  // The sheet of doses in WHO's workbook has ATC5 and DDD too.
  const isOfSubstances =
    names.has('ATC5') && (names.has('ROUTE_ADMIN') || (names.has('COUNTRY') && names.has('DDD')));
  return (
    AMOUNT_COLUMNS.some((name) => names.has(name)) &&
    (names.has('PACKSIZE') || isOfSubstances) &&
    sheet.rows.some((cells, at) => at > index && cells?.some((cell) => !isBlankCell(cell)))
  );
}

export function chooseSheet(sheets: readonly Sheet[], findings: FindingList): Candidate | null {
  const candidates = sheets
    .flatMap((sheet) => {
      const header = findHeaderRow(sheet.rows, CONSUMPTION_HEADERS);
      return header && header.names.size > 1 ? [{ ...header, sheet }] : [];
    })
    .sort((a, b) => b.names.size - a.names.size);
  const filled = candidates.filter(holdsData);
  if (filled.length > 1) {
    const rivals = filled.map(({ sheet }) => sheet);
    return reportSeveralTables(rivals, findings);
  }
  return filled[0] ?? candidates[0] ?? reportNoHeader(undefined, REQUIRED_FOR_PRODUCTS, findings);
}

function layoutOf({ sheet, index, names }: Candidate): ConsumptionLayout {
  if (names.has('DDD') && !names.has('PACKSIZE') && !names.has('STRENGTH')) return 'substances';
  return !names.has('YEAR') && hasYearRow(sheet, index) ? 'workbook' : 'products';
}

function shapeOf(
  layout: ConsumptionLayout,
  { names }: Candidate,
  options: ConsumptionOptions,
): TableShape {
  const isSubstances = layout === 'substances';
  const required = [...(isSubstances ? REQUIRED_FOR_SUBSTANCES : REQUIRED_FOR_PRODUCTS)];
  const hasLevelColumns = BY_LEVEL_COLUMNS.some((name) => names.has(name));
  const needsLevel = isSubstances || (names.has('PACKAGES') && !hasLevelColumns);
  const hasPeriod = PERIOD_COLUMNS.some((name) => names.has(name));
  const hasSource = SOURCE_COLUMNS.some((name) => names.has(name));
  if (layout !== 'workbook' && options.year === undefined && !hasPeriod) required.push('YEAR');
  if (!options.sector) required.push('SECTOR');
  if (needsLevel && !options.level) required.push('LEVEL');
  return {
    names: isSubstances ? SUBSTANCE_COLUMNS : PRODUCT_COLUMNS,
    required,
    weighty: [
      ...WEIGHTY_COLUMNS,
      ...(hasPeriod ? [] : ['PERIOD']),
      ...(hasSource ? [] : ['SOURCE']),
    ],
    amounts: AMOUNT_COLUMNS,
    repeatable: layout === 'workbook' ? BY_LEVEL_COLUMNS : [],
  };
}

/** Finds the one table of consumption among the sheets, by its columns and not by its name. */
export function findDataTable(
  sheets: readonly Sheet[],
  options: ConsumptionOptions,
  findings: FindingList,
): DataTable {
  const candidate = chooseSheet(sheets, findings);
  if (!candidate) return { layout: null, table: null, groups: [] };
  const layout = layoutOf(candidate);
  const shape = shapeOf(layout, candidate, options);
  const table = openTable(candidate.sheet, candidate.index, shape, findings);
  if (table && PERIOD_COLUMNS.every((name) => table.columns.has(name))) {
    const place = { sheet: table.sheet.name, row: table.headerIndex + 1, column: 'MONTH' };
    findings.add('column_repeated', place, {}, 'period');
    return { layout, table: null, groups: [] };
  }
  if (!table || layout === 'substances') return { layout, table, groups: [] };
  const groups = findPackagesColumns(table, layout === 'workbook', findings);
  return groups ? { layout, table, groups } : { layout, table: null, groups: [] };
}
