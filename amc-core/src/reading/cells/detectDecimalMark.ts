import type { DecimalMark } from '../../sheets/sheet';
import type { Table } from '../table/table';
import { parseNumber, PLAIN_INTEGER } from './parseNumber';

export interface NumberColumns {
  table: Table;
  /** Sizes, strengths and doses, in which decimals are usual. */
  measures: readonly number[];
  /** Packages and people, in which decimals are rare. */
  counts: readonly number[];
}

/** The mark that the file's own numbers show, or null if they leave it open. */
export function detectDecimalMark(sources: readonly NumberColumns[]): DecimalMark | null {
  const votes = { '.': 0, ',': 0 };
  let isStandardCsv = sources.every(({ table }) => table.sheet.separator === ',');
  for (const { table, measures, counts } of sources) {
    const columns = [...measures, ...counts];
    for (const index of table.lines) {
      const cells = table.sheet.rows[index];
      for (const column of columns) {
        const cell = cells?.[column];
        if (typeof cell !== 'string' || cell === '' || PLAIN_INTEGER.test(cell)) continue;
        const { '.': withPoint, ',': withComma } = parseNumber(cell);
        if (withPoint === withComma) continue;
        if (withComma === null) votes['.'] += 1;
        else if (withPoint === null) votes[','] += 1;
        else if (counts.includes(column) || !/\.\d\d[1-9]/.test(cell)) isStandardCsv = false;
      }
    }
  }
  if (votes[','] > votes['.']) return ',';
  // A strength of 1.125 between commas is plain CSV. 1.408 packages or 500.000 IU may be thousands.
  return votes['.'] > 0 || isStandardCsv ? '.' : null;
}
