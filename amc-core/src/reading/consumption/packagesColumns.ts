import { LEVELS, type Level } from '../../codes/codes';
import { nameKey } from '../../sheets/findHeaderRow';
import { cellText } from '../../sheets/cell';
import type { Cell, Sheet } from '../../sheets/sheet';
import { parseYear } from '../cells/parseNumber';
import type { FindingList } from '../FindingList';
import type { Table } from '../table/table';
import { BY_LEVEL_COLUMNS, PACKAGES_COLUMNS } from './columns';

/** The columns of one row's packages. A workbook has a group for each year, a long table one. */
export interface PackagesGroup {
  /** Null where the line says the year. */
  year: number | null;
  /** Empty where the table has LEVEL and PACKAGES. */
  positions: Partial<Record<Level, number>>;
}

function levelOfHeader(header: Cell): Level | undefined {
  return LEVELS.find((level) => nameKey(PACKAGES_COLUMNS[level]) === nameKey(cellText(header)));
}

function rowAbove(sheet: Sheet, headerIndex: number): readonly Cell[] {
  const above = sheet.rows.slice(0, headerIndex);
  return above.findLast((cells) => cells?.some((cell) => cellText(cell) !== '')) ?? [];
}

export function hasYearRow(sheet: Sheet, headerIndex: number): boolean {
  const years = rowAbove(sheet, headerIndex);
  return (sheet.rows[headerIndex] ?? []).some(
    (header, position) => levelOfHeader(header) && parseYear(cellText(years[position])) !== null,
  );
}

function findYearGroups({ sheet, headerIndex }: Table, findings: FindingList): PackagesGroup[] {
  const years = rowAbove(sheet, headerIndex);
  const groups = new Map<number, PackagesGroup>();
  let year: number | null = null;
  sheet.rows[headerIndex]?.forEach((header, position) => {
    const above = cellText(years[position]);
    // A year that is merged over its three columns stands in the first alone.
    if (above !== '') year = parseYear(above);
    const level = levelOfHeader(header);
    const column = level ? PACKAGES_COLUMNS[level] : cellText(header);
    const place = { sheet: sheet.name, row: headerIndex + 1, column };
    if (!level) {
      if (year !== null && (above !== '' || /PACK/i.test(column))) {
        findings.add('column_missing', place, { value: column, year }, 'under_year');
      }
    } else if (year === null) {
      findings.add('column_missing', place, { column, position: position + 1 }, 'year');
    } else {
      const group = groups.get(year) ?? { year, positions: {} };
      groups.set(year, group);
      if (group.positions[level] === undefined) group.positions[level] = position;
      else findings.add('column_repeated', place, { column, year }, 'year');
    }
  });
  return [...groups.values()];
}

/** Null if the header has faults, which are reported. */
export function findPackagesColumns(
  table: Table,
  isWorkbook: boolean,
  findings: FindingList,
): PackagesGroup[] | null {
  const { sheet, columns, headerIndex } = table;
  const column = BY_LEVEL_COLUMNS.find((name) => columns.has(name));
  if (column && columns.has('PACKAGES')) {
    const place = { sheet: sheet.name, row: headerIndex + 1, column: 'PACKAGES' };
    findings.add('column_repeated', place, { column }, 'packages');
    return null;
  }
  if (!column && !columns.has('PACKAGES')) {
    findings.add(
      'column_missing',
      { sheet: sheet.name, column: PACKAGES_COLUMNS.T },
      {},
      'packages',
    );
    return null;
  }
  if (isWorkbook) {
    const errorsBefore = findings.errorCount;
    const groups = findYearGroups(table, findings);
    return findings.errorCount > errorsBefore ? null : groups;
  }
  const positions: PackagesGroup['positions'] = {};
  for (const level of LEVELS) {
    const position = columns.get(PACKAGES_COLUMNS[level]);
    if (position !== undefined) positions[level] = position;
  }
  return [{ year: null, positions }];
}
