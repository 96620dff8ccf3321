import { createFinding, type Finding } from '../../findings/finding';
import type { ReferenceTables, TableName } from '../../reference/tables';
import type { Sheet } from '../../sheets/sheet';
import { findSheet } from '../table/table';
import { readIndexYear } from './readIndexYear';
import { readReferenceTable, type ReferenceOptions } from './readReferenceTable';
import { REFERENCE_SHEETS } from './referenceColumns';

export interface ReferenceWorkbook {
  tables: Partial<ReferenceTables>;
  indexYear: number | null;
  findings: Finding[];
}

/** Reads the eight reference sheets of WHO's workbook. */
export function readReferenceWorkbook(
  sheets: readonly Sheet[],
  { decimalMark }: Pick<ReferenceOptions, 'decimalMark'> = {},
): ReferenceWorkbook {
  const tables: Partial<ReferenceTables> = {};
  const findings: Finding[][] = [];

  for (const [name, sheet] of Object.entries(REFERENCE_SHEETS) as [TableName, string][]) {
    if (!findSheet(sheets, sheet)) {
      findings.push([createFinding('column_missing', { sheet }, { sheet }, 'sheet')]);
      continue;
    }
    const reference = {
      unitCodes: tables.units?.map(({ unit }) => unit) ?? [],
      saltCodes: tables.salts?.map(({ code }) => code) ?? [],
      routeCodes: tables.routes?.map(({ code }) => code) ?? [],
    };
    const file = readReferenceTable(name, sheets, { decimalMark, reference });
    Object.assign(tables, { [name]: file.lines });
    findings.push(file.findings);
  }
  return { tables, indexYear: readIndexYear(sheets), findings: findings.flat() };
}
