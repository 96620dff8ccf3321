import { getOrCreate } from '../collections/getOrCreate';
import { detectDecimalMark } from '../reading/cells/detectDecimalMark';
import { MEASURE_COLUMNS } from '../reading/consumption/columns';
import type { ConsumptionOptions } from '../reading/consumption/options';
import { reportNoData, type ConsumptionFile } from '../reading/consumption/readConsumption';
import { createRowContext } from '../reading/consumption/rowContext';
import { FindingList } from '../reading/FindingList';
import type { ProductRow } from '../rows/row';
import { isBlankCell, isErrorCell } from '../sheets/cell';
import type { DecimalMark, Sheet } from '../sheets/sheet';
import { createLabelLookup, type Catalogue } from './catalogue';
import { AMOUNT_FIELDS, missingFields } from './completeness';
import { fillProduct } from './fillProduct';
import { readKnownFields, type LabelState, type LabelTally } from './labelTally';
import { MappedLine } from './MappedLine';
import { amountPositions, findMappedLines, labelOf } from './mappedLines';
import type { Mapping } from './mapping';
import { openMappedTable, type MappedTable } from './openMappedTable';
import { createPeriodReader } from './readLinePeriod';
import { readSales, selectQuantity, type Sale } from './readSales';

export interface MappedFile extends ConsumptionFile {
  /** Null if the mapping does not fit the file. */
  table: MappedTable | null;
  /** The fields and settings that the mapping lacks. */
  missing: string[];
  labels: LabelTally[];
}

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

function readLines(
  table: MappedTable,
  options: MappedOptions,
  missing: Set<string>,
  findings: FindingList,
): Pick<MappedFile, 'rows' | 'labels'> {
  const lookUp = createLabelLookup(options.catalogue);
  const lines = findMappedLines(table, lookUp, findings);
  const line = new MappedLine(
    table,
    lines,
    findings,
    options.decimalMark ?? detectMark(table, lines),
  );
  const context = { ...createRowContext(line, options, () => true), line };
  const readPeriod = createPeriodReader(line, options, () => missing.add('YEAR'));
  const isReadable = missing.size === 0;
  const amounts = amountPositions(table);
  const labelPosition = table.positions.get('LABEL') ?? -1;
  const tallies = new Map<string, LabelTally>();
  const rows: ProductRow[] = [];

  const readPeriods = (): Sale[] =>
    table.periodColumns.length === 0
      ? [{ period: readPeriod() }]
      : table.periodColumns
          .filter(({ position }) => !isBlankCell(line.source[position]))
          .map((column) => ({ column, period: readPeriod(column.period) }));
  const isWanted = ({ period }: Sale): boolean =>
    !period || (options.year ?? period.year) === period.year;

  line.forEachLine(() => {
    if (amounts.length > 0 && amounts.every((position) => isBlankCell(line.source[position])))
      return;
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
    const sales = (state === 'skipped' ? line.quietly(readPeriods) : readPeriods()).filter(
      isWanted,
    );
    if (sales.length === 0) return;
    const tally = getOrCreate(tallies, `${state}|${entry.key}`, () => ({
      label,
      state,
      row: line.rowNumber,
      lines: 0,
      quantity: 0,
      known: state === 'unknown' ? line.quietly(() => readKnownFields(context)) : undefined,
    }));
    tally.lines += 1;
    tally.quantity += line.quietly(() => quantityOf(line, sales));
    if (state === 'known' && isReadable) rows.push(...readSales(context, sales));
  });

  const labels = [...tallies.values()];
  for (const { label, state, row, lines: count } of labels) {
    if (state !== 'unknown') continue;
    const place = { sheet: table.sheet.name, row, column: table.headers[labelPosition] };
    const variant = lookUp(label).products.length > 0 ? 'several' : undefined;
    findings.add('label_unknown', place, { value: label, lines: count }, variant);
  }
  return { rows, labels };
}

/** Reads any table by a mapping. An incomplete one gives no rows, but still the file's labels. */
export function readMapped(
  sheets: readonly Sheet[],
  mapping: Mapping,
  options: MappedOptions,
): MappedFile {
  const findings = new FindingList();
  const missing = new Set(missingFields(mapping, options));
  if (options.needsPeriod) {
    missing.delete('YEAR');
    missing.add('PERIOD');
  }
  const table = openMappedTable(sheets, mapping, findings);
  const { rows, labels } =
    table && !missing.has('LABEL')
      ? readLines(table, options, missing, findings)
      : { rows: [], labels: [] };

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
  if (table && missing.size === 0) reportNoData(table.sheet, rows, options, findings);
  return {
    layout: 'mapped',
    rows,
    populations: [],
    indexYear: null,
    findings: [...gaps.items, ...findings.items],
    table,
    missing: [...missing],
    labels,
  };
}
