import { getOrCreate } from '../collections/getOrCreate';
import type { SaleRow } from '../rows/row';
import { createFinding, type Finding, type FindingCode, type FindingParams } from './finding';

export interface RowFindings {
  findings: Finding[];
  add(
    row: SaleRow,
    code: FindingCode,
    column: string | null,
    params: FindingParams,
    variant?: string,
  ): void;
}

/** Keeps each code once per line of a file, since a workbook line is a row for each year. */
export function createRowFindings(): RowFindings {
  const findings: Finding[] = [];
  const reportedLines = new Map<string, Set<number>>();
  return {
    findings,
    add({ sheet, rowNumber }, code, column, params, variant): void {
      if (rowNumber !== null) {
        const lines = getOrCreate(reportedLines, `${code}|${sheet}`, () => new Set<number>());
        if (lines.has(rowNumber)) return;
        lines.add(rowNumber);
      }
      findings.push(createFinding(code, { sheet, row: rowNumber, column }, params, variant));
    },
  };
}
