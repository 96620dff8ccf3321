import type { Finding } from '../findings/finding';
import { DETAIL_COLUMNS } from '../reading/consumption/columns';
import type { FindingList } from '../reading/FindingList';
import { reportSeveralTables } from '../reading/table/table';
import { cellText } from '../sheets/cell';
import type { Sheet } from '../sheets/sheet';
import { textKey } from '../sheets/textKey';
import { AMOUNT_FIELDS } from './completeness';
import {
  guessHeaderPlace,
  headerPlaces,
  headersAt,
  isNumberCell,
  placesWithHeaders,
  type HeaderPlace,
} from './headers';
import { periodOfHeader } from './headerWords';
import { isDddMapping, MAPPING_FIELDS, type Mapping } from './mapping';
import { findPeriodColumns, type PeriodColumn } from './periodColumns';

export const ALL_FIELDS: readonly string[] = [...MAPPING_FIELDS, ...DETAIL_COLUMNS];

/** Where a mapping's columns stand in a file. */
export interface MappedTable extends HeaderPlace {
  mapping: Mapping;
  headers: string[];
  /** The position of each field that has a column. */
  positions: Map<string, number>;
  extras: number[];
  /** Empty unless the table has a column for each period. */
  periodColumns: PeriodColumn[];
}

/** The best place in each sheet that fits the mapping. There should be one. */
export function findMappedPlaces(sheets: readonly Sheet[], mapping: Mapping): HeaderPlace[] {
  const places = headerPlaces(sheets, mapping);
  const found = placesWithHeaders(places, Object.values(mapping.columns));
  return found.length > 0 ? found : [guessHeaderPlace(places) ?? []].flat();
}

function checkFields(mapping: Mapping, findings: FindingList): void {
  const { columns, constants, period_columns } = mapping;
  for (const field of [...Object.keys(columns), ...Object.keys(constants)]) {
    if (ALL_FIELDS.includes(field)) continue;
    findings.add('mapping_invalid', {}, { field, allowed: ALL_FIELDS.join(', ') });
  }
  for (const field of Object.keys(constants)) {
    if (field in columns) findings.add('mapping_invalid', {}, { field }, 'both');
    else if (['LABEL', 'PRODUCT_ID', 'REFERENCE', ...AMOUNT_FIELDS].includes(field)) {
      findings.add('mapping_invalid', {}, { field }, 'constant');
    }
  }
  const amounts = AMOUNT_FIELDS.filter((field) => field in columns);
  if ('DDD' in columns && amounts.length > 1) {
    // Packages may stand beside DDD, as in our own substance table.
    const hasPackages =
      amounts.length === 2 && 'QUANTITY' in columns && mapping.quantity_unit === 'packages';
    if (!hasPackages) return findings.add('mapping_invalid', {}, {}, 'ddd');
  }
  const isTwice = period_columns
    ? amounts.length > 0 || 'PERIOD' in columns || 'PERIOD' in constants
    : amounts.length > 1 && 'QUANTITY' in columns && !isDddMapping(mapping);
  if (isTwice) findings.add('mapping_invalid', {}, {}, 'quantities');
}

function reportOtherSheets(
  sheets: readonly Sheet[],
  table: MappedTable,
  findings: FindingList,
): void {
  const { columns } = table.mapping;
  const others = placesWithHeaders(headerPlaces(sheets), Object.values(columns))
    .filter(({ sheet }) => sheet !== table.sheet)
    .map(({ sheet }) => sheet.name);
  if (others.length > 0) findings.add('sheet_ignored', {}, { sheets: others.join(', ') });
}

/** Null if the mapping does not fit the file, which is reported. */
export function openMappedTable(
  sheets: readonly Sheet[],
  mapping: Mapping,
  findings: FindingList,
): MappedTable | null {
  const errorsBefore = findings.errorCount;
  checkFields(mapping, findings);
  const places = findMappedPlaces(sheets, mapping);
  const [place] = places;
  if (!place) {
    findings.add('column_missing', { sheet: mapping.sheet, row: mapping.header_row }, {}, 'place');
    return null;
  }
  if (places.length > 1)
    return reportSeveralTables(
      places.map(({ sheet }) => sheet),
      findings,
    );

  const headers = headersAt(place);
  const keys = headers.map(textKey);
  const at = (column: string): Partial<Finding> => ({
    sheet: place.sheet.name,
    row: place.index + 1,
    column,
  });
  const locate = (header: string): number => {
    const position = keys.indexOf(textKey(header));
    if (position < 0) findings.add('column_missing', at(header), { column: header }, 'mapped');
    return position;
  };
  const positions = new Map(
    Object.entries(mapping.columns).map(([field, header]) => [field, locate(header)]),
  );
  const extras = (mapping.label_extras ?? []).map(locate);

  for (const [field, position] of positions) {
    if (!AMOUNT_FIELDS.includes(field) || position < 0) continue;
    const header = headers[position] ?? '';
    const cell = place.sheet.rows[place.index]?.[position];
    if ([...positions.values()].filter((other) => other === position).length > 1) {
      findings.add('mapping_invalid', at(header), { column: header }, 'shared');
    } else if (isNumberCell(cell) && !periodOfHeader(cellText(cell))) {
      // The first line of a table without headers would be lost.
      findings.add('column_missing', at(header), { columns: 'Product, Quantity' }, 'header');
    }
  }
  const periodColumns = mapping.period_columns
    ? findPeriodColumns(place, [...positions.values(), ...extras], mapping, findings)
    : [];
  if (findings.errorCount > errorsBefore) return null;

  const table = { ...place, mapping, headers, positions, extras, periodColumns };
  if (sheets.length > 1) reportOtherSheets(sheets, table, findings);
  return table;
}
