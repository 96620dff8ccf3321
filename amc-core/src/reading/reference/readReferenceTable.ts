import type { Finding } from '../../findings/finding';
import { keyOfLine, TABLE_KEYS, type LineOf, type TableName } from '../../reference/tables';
import { findHeaderRow } from '../../sheets/findHeaderRow';
import type { DecimalMark, Sheet } from '../../sheets/sheet';
import { detectDecimalMark } from '../cells/detectDecimalMark';
import { LineReader } from '../cells/LineReader';
import { createVocabularies, type ExtraCodes } from '../cells/vocabularies';
import { FindingList } from '../FindingList';
import {
  findSheet,
  openTable,
  positionsOf,
  reportNoHeader,
  reportSeveralTables,
  type Table,
} from '../table/table';
import { readReferenceLine } from './readReferenceLine';
import { REFERENCE_COLUMNS, REFERENCE_SHEETS } from './referenceColumns';

export interface ReferenceOptions {
  decimalMark?: DecimalMark;
  /** The stored units, salts and routes, which lines may use beside those of the method. */
  reference?: ExtraCodes;
}

export interface ReferenceTableFile<Name extends TableName> {
  lines: LineOf<Name>[];
  /** The table's columns that the file has. */
  columns: string[];
  findings: Finding[];
}

function findTable(name: TableName, sheets: readonly Sheet[], findings: FindingList): Table | null {
  const columns = REFERENCE_COLUMNS[name];
  const names = columns.map((column) => column.name);
  const required = columns.filter((column) => column.required).map((column) => column.name);
  const named = findSheet(sheets, REFERENCE_SHEETS[name] ?? name);
  const candidates = (named ? [named] : sheets)
    .flatMap((sheet) => {
      const header = findHeaderRow(sheet.rows, names);
      return header ? [{ ...header, sheet }] : [];
    })
    .sort((a, b) => b.names.size - a.names.size);
  const complete = candidates.filter((header) => required.every((one) => header.names.has(one)));
  if (complete.length > 1) {
    const rivals = complete.map(({ sheet }) => sheet);
    return reportSeveralTables(rivals, findings);
  }
  const chosen = complete[0] ?? candidates[0];
  if (!chosen) return reportNoHeader(named, required, findings);
  const weighty = columns.filter(({ kind }) => kind !== 'text').map((column) => column.name);
  return openTable(chosen.sheet, chosen.index, { names, required, weighty }, findings);
}

/** Reads one reference table from a CSV file, or from its sheet in a workbook. */
export function readReferenceTable<Name extends TableName>(
  name: Name,
  sheets: readonly Sheet[],
  options: ReferenceOptions = {},
): ReferenceTableFile<Name> {
  const findings = new FindingList();
  const lines: LineOf<Name>[] = [];
  const table = findTable(name, sheets, findings);
  if (!table) return { lines, columns: [], findings: findings.items };

  const numbers = REFERENCE_COLUMNS[name].flatMap((one) => (one.kind === 'number' ? one.name : []));
  const mark =
    options.decimalMark ??
    detectDecimalMark([{ table, measures: positionsOf(table, numbers), counts: [] }]);
  const line = new LineReader(table, findings, mark);
  const codes = createVocabularies(options.reference);
  const firstRows = new Map<string, number>();

  line.forEachLine(() => {
    // REFERENCE_COLUMNS gives each table the fields and kinds of its line type.
    const fields = readReferenceLine(name, line, codes) as unknown as LineOf<Name>;
    if (!line.isSound) return;
    const key = keyOfLine(name, fields);
    const firstRow = firstRows.get(key);
    if (firstRow === undefined) {
      firstRows.set(key, line.rowNumber);
      lines.push(fields);
      return;
    }
    const params = { key: key.split('|').filter(Boolean).join(' '), firstRow, row: line.rowNumber };
    line.report('key_repeated', TABLE_KEYS[name][0]?.toUpperCase() ?? null, params);
  });

  if (findings.errorCount === 0 && lines.length === 0) {
    findings.add('no_data', { sheet: table.sheet.name }, {}, 'table');
  }
  return { lines, columns: [...table.columns.keys()], findings: findings.items };
}
