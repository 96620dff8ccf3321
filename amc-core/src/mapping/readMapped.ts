import { getOrCreate } from '../collections/getOrCreate';
import type { Place } from '../findings/finding';
import { detectDecimalMark } from '../reading/cells/detectDecimalMark';
import { MEASURE_COLUMNS } from '../reading/consumption/columns';
import type { ConsumptionOptions } from '../reading/consumption/options';
import { reportNoData, type ConsumptionFile } from '../reading/consumption/readConsumption';
import { createProductReader } from '../reading/consumption/readProduct';
import { createRowContext, passOtherYear } from '../reading/consumption/rowContext';
import { FindingList } from '../reading/FindingList';
import type { LineAccount } from '../reading/lineAccount';
import { reportPartMonths } from '../reading/periods/partMonths';
import { createPeriodReader } from '../reading/periods/periodReader';
import type { ProductRow, SubstanceRow } from '../rows/row';
import { cellText, isBlankCell, isErrorCell } from '../sheets/cell';
import type { DecimalMark, Sheet } from '../sheets/sheet';
import { createLabelLookup, withStandIn, type Catalogue, type LabelEntry } from './catalogue';
import { AMOUNT_FIELDS, hasField, missingFields } from './completeness';
import { fillProduct } from './fillProduct';
import { noteIngredients, readKnownFields, type LabelState, type LabelTally } from './labelTally';
import { subtractReturnColumns } from './lines/returnColumns';
import { sortLines } from './lines/sortLines';
import { MappedLine } from './MappedLine';
import { amountPositions, findMappedLines, labelOf } from './mappedLines';
import { isDddMapping, type Mapping } from './mapping';
import { openMappedTables, type MappedTable } from './openMappedTable';
import { readDddLines } from './readDddLines';
import { readSales, selectQuantity, type MappedContext, type Sale } from './readSales';
import { createSkippedSales, joinSkippedSales } from './skippedSales';

export interface MappedFile extends ConsumptionFile {
  /** Null if the mapping does not fit the file. */
  table: MappedTable | null;
  /** The fields and settings that the mapping lacks. */
  missing: string[];
  labels: LabelTally[];
  /** The distinct texts of the SOURCE column. */
  sources: string[];
}

type Lines = Pick<MappedFile, 'rows' | 'skipped' | 'labels' | 'sources' | 'account'>;

export interface MappedOptions extends ConsumptionOptions {
  catalogue: Catalogue;
  needsPeriod?: boolean;
}

function detectMark(mapped: MappedTable, lines: number[]): DecimalMark | null {
  const table = {
    sheet: mapped.sheet,
    headerIndex: mapped.index,
    columns: mapped.positions,
    lines,
  };
  const measures = MEASURE_COLUMNS.flatMap((field) => mapped.positions.get(field) ?? []);
  return detectDecimalMark([{ table, measures, counts: amountPositions(mapped) }]);
}

function quantityOf(line: MappedLine, sales: readonly Sale[]): number {
  let sum = 0;
  for (const sale of sales) {
    selectQuantity(line, sale);
    for (const field of AMOUNT_FIELDS) sum += line.number(field) ?? 0;
  }
  return sum;
}

function hasAmount(line: MappedLine, amounts: readonly number[]): boolean {
  return amounts.length === 0 || amounts.some((position) => !isBlankCell(line.source[position]));
}

/** Reads the current line's periods, in the year that is asked for. */
function createSalesReader(context: MappedContext, missing: Set<string>): () => Sale[] {
  const { line, options } = context;
  const { mapping, positions, periodColumns, secondUnits, headers } = line.mapped;
  const position = positions.get('QUANTITY') ?? -1;
  const byUnit = [{ position, header: headers[position] ?? '' }, ...secondUnits];
  const isFilled = (column: { position: number }): boolean =>
    !isBlankCell(line.source[column.position]);
  const periods = createPeriodReader(line, options, {
    column: 'PERIOD',
    position: positions.get('PERIOD'),
    format: mapping.period_format,
    isRequired: hasField(mapping, 'PERIOD'),
    hasYear: hasField(mapping, 'YEAR'),
    onMissingYear: () => missing.add('YEAR'),
  });
  function salesOfLine(): Sale[] {
    if (periodColumns.length > 0)
      return [...periodColumns, ...secondUnits]
        .filter(isFilled)
        .map((column) => ({ column, period: periods.dated(column.period ?? null) }));
    const period = periods.read();
    if (secondUnits.length === 0) return [{ period }];
    return byUnit.filter(isFilled).map((column) => ({ column, period }));
  }
  return () => {
    const sales = salesOfLine();
    const wanted = sales.filter(({ period }) => !periods.isUnwanted(period));
    if (wanted.length === 0) passOtherYear(context);
    return wanted;
  };
}

function readProductLines(
  context: MappedContext,
  lookUp: (label: string) => LabelEntry,
  missing: Set<string>,
): Omit<Lines, 'sources'> {
  const { line } = context;
  const table = line.mapped;
  const readPeriods = createSalesReader(context, missing);
  const isReadable = missing.size === 0;
  const amounts = amountPositions(table);
  const labelPosition = table.positions.get('LABEL') ?? -1;
  const tallies = new Map<string, LabelTally>();
  const skipped = createSkippedSales(context);
  const readProduct = createProductReader(context);
  const rows: ProductRow[] = [];

  line.forEachLine(() => {
    if (!hasAmount(line, amounts)) return;
    const label = labelOf(table, line.source);
    if (label === '' || isErrorCell(line.source[labelPosition])) {
      line.require(['LABEL']);
      line.text('LABEL');
      return;
    }
    line.set('LABEL', label);
    const entry = lookUp(label);
    let state: LabelState = entry.isSkipped ? 'skipped' : 'unknown';
    if (fillProduct(context, label, entry)) state = 'known';

    // Faults in a line that is not counted would refuse the file for nothing.
    const sales = state === 'skipped' ? line.quietly(readPeriods) : readPeriods();
    if (sales.length === 0) return;
    if (state === 'skipped')
      context.passed.set(line.rowNumber, { part: 'skipped', reason: 'skipped', label });
    const tally = getOrCreate(tallies, `${state}|${entry.key}`, () => ({
      label,
      state,
      row: line.rowNumber,
      lines: 0,
      quantity: 0,
      known: state === 'unknown' ? line.quietly(() => readKnownFields(context)) : undefined,
    }));
    if (state === 'unknown') noteIngredients(tally, line.peek('INGREDIENTS'));
    tally.lines += 1;
    tally.quantity += line.quietly(() => quantityOf(line, sales));
    if (state === 'known' && isReadable) rows.push(...readSales(context, sales, readProduct));
    if (state === 'skipped' && isReadable) line.quietly(() => skipped.add(tally.label, sales));
  });

  return { rows, labels: [...tallies.values()], skipped: skipped.sum(rows) };
}

function listSources({ sheet, positions }: MappedTable, lines: readonly number[]): string[] {
  const position = positions.get('SOURCE');
  if (position === undefined) return [];
  return [...new Set(lines.map((index) => cellText(sheet.rows[index]?.[position])))].filter(
    Boolean,
  );
}

function readTable(
  opened: MappedTable,
  options: MappedOptions,
  lookUp: (label: string) => LabelEntry,
  missing: Set<string>,
  findings: FindingList,
): Lines & { account: LineAccount } {
  const listed = findMappedLines(opened, findings);
  const decimalMark = options.decimalMark ?? detectMark(opened, listed);
  const net = subtractReturnColumns(opened, decimalMark, findings);
  const { book, table, indexes } = sortLines(net, listed, {
    options,
    decimalMark,
    lookUp,
    findings,
  });
  const line = new MappedLine(table, indexes, findings, decimalMark);
  const context = { ...createRowContext(line, options, () => true, book.passed), line };
  const lines = isDddMapping(table.mapping)
    ? { rows: readReportedLines(context, missing, findings), skipped: [], labels: [] }
    : readProductLines(context, (label) => withStandIn(lookUp(label), options.catalogue), missing);
  const account = { sheets: [book.account(table.headerRows)], statedTotal: book.statedTotal };
  return { ...lines, sources: listSources(table, indexes), account };
}

function readReportedLines(
  context: MappedContext,
  missing: Set<string>,
  findings: FindingList,
): SubstanceRow[] {
  const { line } = context;
  const readPeriods = createSalesReader(context, missing);
  const amounts = amountPositions(line.mapped);
  const salesOfLine = (): Sale[] => (hasAmount(line, amounts) ? readPeriods() : []);
  return missing.size === 0 ? readDddLines(context, salesOfLine, findings) : [];
}

function readTables(
  tables: readonly MappedTable[],
  options: MappedOptions,
  missing: Set<string>,
  findings: FindingList,
): Lines {
  const lookUp = createLabelLookup(options.catalogue);
  const parts = tables.map((table) => readTable(table, options, lookUp, missing, findings));
  const labels = new Map<string, LabelTally>();
  const places = new Map<LabelTally, Partial<Place>>();
  for (const [at, { sheet, headers, positions }] of tables.entries()) {
    for (const tally of parts[at]?.labels ?? []) {
      const sum = getOrCreate(labels, `${tally.state}|${lookUp(tally.label).key}`, () => ({
        ...tally,
        lines: 0,
        quantity: 0,
      }));
      sum.lines += tally.lines;
      sum.quantity += tally.quantity;
      getOrCreate(places, sum, () => ({
        sheet: sheet.name,
        column: headers[positions.get('LABEL') ?? -1],
      }));
    }
  }
  for (const [{ label, state, row, lines }, place] of places) {
    if (state !== 'unknown') continue;
    const variant = lookUp(label).products.length > 0 ? 'several' : undefined;
    findings.add('label_unknown', { ...place, row }, { value: label, lines }, variant);
  }

  const totals = parts.flatMap(({ account }) => account.statedTotal ?? []);
  const statedTotal =
    totals.length === parts.length ? totals.reduce((sum, one) => sum + one, 0) : null;
  return {
    rows: parts.flatMap(({ rows }) => rows),
    skipped: joinSkippedSales(parts.flatMap(({ skipped }) => skipped)),
    labels: [...labels.values()],
    sources: [...new Set(parts.flatMap(({ sources }) => sources))],
    account: { sheets: parts.flatMap(({ account }) => account.sheets), statedTotal },
  };
}

function hasNoLines({ sheet, index }: MappedTable): boolean {
  return !sheet.rows.some((cells, at) => at > index && cells?.some((cell) => !isBlankCell(cell)));
}

/** Reads any table by a mapping. An incomplete one gives no rows, but still the file's labels. */
export function readMapped(
  sheets: readonly Sheet[],
  mapping: Mapping,
  given: MappedOptions,
): MappedFile {
  const options = { ...given, answers: { ...mapping.answers, ...given.answers } };
  const findings = new FindingList();
  const tables = openMappedTables(sheets, mapping, options, findings);
  const [table = null] = tables;
  const missing = new Set(missingFields(table?.mapping ?? mapping, options));
  if (options.needsPeriod && !hasField(table?.mapping ?? mapping, 'PERIOD')) {
    missing.delete('YEAR');
    missing.add('PERIOD');
  }
  // Without lines, no column can be recognised, and none is worth asking for.
  if (table && tables.every(hasNoLines)) missing.clear();
  const lines: Lines =
    table && !missing.has('LABEL') && !tables.every(hasNoLines)
      ? readTables(tables, options, missing, findings)
      : { rows: [], skipped: [], labels: [], sources: [] };

  const gaps = new FindingList();
  for (const column of missing) {
    gaps.add(
      'column_missing',
      { sheet: table?.sheet.name, column },
      { column },
      column === 'quantity_unit' ? 'unit' : 'unmapped',
    );
  }
  if (
    findings.items.some(
      ({ code, variant }) => code === 'period_ambiguous' && variant !== 'short_year',
    )
  ) {
    missing.add('period_format');
  }
  if (table && missing.size === 0) reportNoData(table.sheet, lines.rows, options, findings);
  reportPartMonths(lines.rows, findings);
  return {
    layout: 'mapped',
    ...lines,
    populations: [],
    indexYear: null,
    findings: [...gaps.items, ...findings.items],
    table,
    missing: [...missing],
  };
}
