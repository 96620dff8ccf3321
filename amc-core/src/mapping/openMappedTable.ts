import type { Finding } from '../findings/finding';
import { detectDecimalMark } from '../reading/cells/detectDecimalMark';
import { DETAIL_COLUMNS } from '../reading/consumption/columns';
import type { ConsumptionOptions } from '../reading/consumption/options';
import type { FindingList } from '../reading/FindingList';
import type { Period } from '../reading/periods/parsePeriod';
import { Questioner } from '../reading/Questioner';
import { cellText } from '../sheets/cell';
import type { Sheet } from '../sheets/sheet';
import { textKey } from '../sheets/textKey';
import { createLabelLookup, type Catalogue } from './catalogue';
import { AMOUNT_FIELDS, hasField } from './completeness';
import {
  guessHeaderPlace,
  headerPlaces,
  headersAt,
  isNumberCell,
  placesWithHeaders,
  type HeaderPlace,
} from './headers';
import { periodOfHeader } from './headerWords';
import {
  askAboutUnlike,
  askNumbering,
  chooseSheets,
  periodOfSheet,
  periodTextOf,
  placesLike,
  type Numbering,
} from './layout/countedSheets';
import { readHeader } from './layout/stackedHeader';
import { clearDashes, fillDown, tellSizesApart, type Rows } from './layout/tidyLines';
import { isDddMapping, MAPPING_FIELDS, subjectField, type Mapping } from './mapping';
import { findPeriodColumns, type PeriodColumn } from './periodColumns';
import { profileColumns } from './profileColumns';
import {
  addUp,
  findAdditions,
  plausibleQuantities,
  type Addition,
} from './quantities/quantityColumns';
import { withMeasure } from './quantities/measures';
import { findSecondUnits, type SecondUnit } from './quantities/secondUnits';
import { findUnitColumn } from './quantities/unitColumn';

export const ALL_FIELDS: readonly string[] = [...new Set([...MAPPING_FIELDS, ...DETAIL_COLUMNS])];

/** Where a mapping's columns stand in a sheet. `sheet` is a tidied copy: one row of headers, then plain lines. */
export interface MappedTable extends HeaderPlace {
  /** The sheet as the file has it. */
  original: Sheet;
  mapping: Mapping;
  headers: string[];
  /** The position of each field that has a column. */
  positions: Map<string, number>;
  extras: number[];
  /** Empty unless the table has a column for each period. */
  periodColumns: PeriodColumn[];
  /** The positions of the columns that add to a quantity. `sheet` holds the sum, and here only faults. */
  quantityExtras: number[];
  secondUnits: SecondUnit[];
  /** The numbers of the header's rows, a row of units included. In `sheet` they are one row. */
  headerRows: number[];
  /** The places of the lines that have no name in the file. In `sheet` they have the one above. */
  namelessRows: ReadonlySet<number>;
  /** The row of units under the header. */
  units: readonly string[] | null;
  /** The sheet's name and the texts above the header. */
  titles: string[];
  /** The periods of the columns, or else of the sheets, in the file's order. */
  periodOrder: Period[];
  questions: Questioner;
}

type Options = ConsumptionOptions & { catalogue?: Catalogue };
type Columns = Pick<
  MappedTable,
  'headers' | 'positions' | 'extras' | 'periodColumns' | 'quantityExtras'
>;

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
  const lacksQuantity = !!mapping.quantity_extras?.length && !('QUANTITY' in columns);
  if (isTwice || lacksQuantity) findings.add('mapping_invalid', {}, {}, 'quantities');
}

/** Null if the mapping does not fit the header, which is reported. */
function locateColumns(
  place: HeaderPlace,
  mapping: Mapping,
  findings: FindingList,
): Columns | null {
  const errorsBefore = findings.errorCount;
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
  const quantityExtras = (mapping.quantity_extras ?? []).map(locate);
  const taken = [...positions.values(), ...quantityExtras];
  for (const position of quantityExtras) {
    const column = headers[position];
    if (column && taken.indexOf(position) !== taken.lastIndexOf(position))
      findings.add('mapping_invalid', at(column), { column }, 'shared');
  }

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
  return { headers, positions, extras, periodColumns, quantityExtras };
}

/** Where the mapping names no quantity and several columns may be it, the user says which. */
function withQuantity(place: HeaderPlace, mapping: Mapping, questions: Questioner): Mapping {
  if (mapping.period_columns || AMOUNT_FIELDS.some((field) => field in mapping.columns))
    return mapping;
  const mapped = Object.values(mapping.columns);
  const free = profileColumns(place).filter(({ header }) => !mapped.includes(header));
  const choices = plausibleQuantities(free).map(({ header }) => header);
  const answer = questions.answers.quantity;
  if (!answer && choices.length < 2) return mapping;
  const at = { sheet: place.sheet.name, row: place.index + 1 };
  const params = { columns: choices.join(', ') };
  const QUANTITY =
    answer || questions.reply({ key: 'quantity', variant: 'quantity', choices, params, ...at });
  return QUANTITY ? { ...mapping, columns: { ...mapping.columns, QUANTITY } } : mapping;
}

/** The sheet's name gives what the lines lack: their period, or its year. */
function withSheetPeriod(
  sheet: Sheet,
  mapping: Mapping,
  numbering: Numbering,
  findings: FindingList,
): Mapping {
  const period = periodOfSheet(sheet, numbering);
  const constants = { ...mapping.constants };
  if (mapping.period_columns || hasField(mapping, 'PERIOD')) {
    const isYear = period && period.last - period.first === 11 && !period.week;
    const year = isYear ? periodTextOf(sheet) : period?.year;
    if (year && !('YEAR' in mapping.columns)) constants.YEAR = year;
  } else if (period) constants.PERIOD = periodTextOf(sheet, numbering);
  else if (mapping.period_sheets)
    findings.add('column_missing', { sheet: sheet.name }, {}, 'sheet_period');
  return { ...mapping, constants };
}

function openTable(
  place: HeaderPlace,
  mapping: Mapping,
  options: Options,
  questions: Questioner,
  findings: FindingList,
): MappedTable | null {
  const { sheet: original, index } = place;
  const { depth, parts, units } = readHeader(place);
  const headerRows = Array.from(
    { length: depth + Number(units !== null) },
    (_, at) => index + 1 + at,
  );
  const rows: Rows = original.rows.slice();
  rows.fill(undefined, index + 1, index + headerRows.length);
  if (depth > 1) rows[index] = parts.map((texts) => texts.join(' '));
  const flat = { sheet: { ...original, rows }, index, depth: 1 };
  const columns = locateColumns(flat, mapping, findings);
  if (!columns) return null;

  const table = { ...flat, ...columns, mapping };
  const { headers, positions, extras, periodColumns } = columns;
  const periods = periodColumns.map(({ position }) => position);
  const taken = [...positions.values(), ...columns.quantityExtras, ...periods];
  const to = positions.get('QUANTITY') ?? -1;
  const isDdd = isDddMapping(mapping);
  const secondUnits = isDdd ? [] : findSecondUnits(table, taken, columns.quantityExtras, questions);
  const seconds = secondUnits.map(({ position }) => position);
  taken.push(...seconds);
  const additions = [
    ...columns.quantityExtras
      .filter((from) => !seconds.includes(from))
      .map((from): Addition => ({ from, to })),
    ...(isDdd ? [] : findAdditions(table, taken, questions)),
  ];
  const quantityExtras = additions.map(({ from }) => from);
  const amounts = [
    ...AMOUNT_FIELDS.flatMap((field) => positions.get(field) ?? []),
    ...periods,
    ...seconds,
  ];
  clearDashes(rows, table, [...amounts, ...quantityExtras]);
  if (additions.length > 0) {
    const lines = [...rows.keys()].slice(index + 1);
    const own = { sheet: flat.sheet, headerIndex: index, columns: positions, lines };
    const counts = [...amounts, ...quantityExtras];
    addUp(
      rows,
      index,
      additions,
      options.decimalMark ?? detectDecimalMark([{ table: own, measures: [], counts }]),
    );
  }
  const namelessRows = fillDown(rows, table, subjectField(mapping), amounts);
  if (options.catalogue && !isDdd)
    tellSizesApart(rows, table, createLabelLookup(options.catalogue));
  if (!isDdd && !hasField(mapping, 'UNIT')) {
    const isFree = (at: number): boolean => !taken.includes(at) && !extras.includes(at);
    const unmapped = profileColumns(flat).filter(({ header }) => isFree(headers.indexOf(header)));
    const position = findUnitColumn(table, unmapped, questions);
    if (position !== undefined) positions.set('UNIT', position);
  }
  const titles = [original.name, ...rows.slice(0, index).flat()].map(cellText).filter(Boolean);
  const periodOrder = periodColumns.map(({ period }) => period);
  return {
    ...table,
    original,
    quantityExtras,
    secondUnits,
    headerRows,
    namelessRows,
    units,
    titles,
    periodOrder,
    questions,
  };
}

/** One table for each sheet that counts. Empty if the mapping does not fit, which is reported. */
export function openMappedTables(
  sheets: readonly Sheet[],
  given: Mapping,
  options: Options,
  findings: FindingList,
): MappedTable[] {
  const errorsBefore = findings.errorCount;
  checkFields(given, findings);
  const isValid = findings.errorCount === errorsBefore;
  const reportNoPlace = (): MappedTable[] => {
    findings.add('column_missing', { sheet: given.sheet, row: given.header_row }, {}, 'place');
    return [];
  };
  const found = findMappedPlaces(sheets, given);
  const [first] = found;
  if (!first) return reportNoPlace();

  const questions = new Questioner(findings, { ...given.answers, ...options.answers });
  const measured = withMeasure(first, withQuantity(first, given, questions), questions);
  const like = placesLike(
    sheets.filter((sheet) => sheet !== first.sheet),
    measured,
  );
  const all = sheets.flatMap((sheet) => [first, ...like].filter((one) => one.sheet === sheet));
  const named = given.sheet || found.length === 1 ? first : undefined;
  const numbering = askNumbering(all, measured, questions);
  const mapping = numbering ? { ...measured, period_sheets: true } : measured;
  const places = chooseSheets(all, named, mapping, questions, numbering);
  if (places.length === 0) return reportNoPlace();
  if (mapping.period_sheets) askAboutUnlike(sheets, all, questions, numbering);

  const isBySheet = mapping.period_sheets === true || places.length > 1;
  const sheetOrder = isBySheet
    ? places.flatMap(({ sheet }) => periodOfSheet(sheet, numbering) ?? [])
    : [];
  const tables = places.map((place) => {
    const own = isBySheet ? withSheetPeriod(place.sheet, mapping, numbering, findings) : mapping;
    const table = openTable(place, own, options, questions, findings);
    return table && !mapping.period_columns ? { ...table, periodOrder: sheetOrder } : table;
  });
  return isValid && tables.every((table) => table !== null) ? tables : [];
}
