import { DEFAULT_SALT, FIRST_YEAR } from '../../codes/codes';
import type { FindingCode, FindingParams } from '../../findings/finding';
import { cellText, isBlankCell, isErrorCell } from '../../sheets/cell';
import { nameKey } from '../../sheets/findHeaderRow';
import type { Cell, DecimalMark } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';
import type { CalendarClues } from '../periods/calendar';
import type { Table } from '../table/table';
import { parseNumber, parseYear, PLAIN_INTEGER } from './parseNumber';
import type { Vocabulary } from './vocabularies';

/**
 * Walks a table and reads the cells of the current line by column name. A reading is null if the
 * cell is empty or faulty; a fault is reported at its place and makes `isSound` false.
 */
export class LineReader {
  /** The number that a spreadsheet program shows. */
  rowNumber = 0;
  /** Only a mapped table has them. Our own layouts take calendar years alone. */
  readonly calendarClues?: CalendarClues;
  /** Of the current line. */
  cells: readonly Cell[] = [];
  private errorsBefore = 0;

  constructor(
    readonly table: Table,
    protected readonly findings: FindingList,
    private readonly decimalMark: DecimalMark | null,
  ) {}

  get isSound(): boolean {
    return this.findings.errorCount === this.errorsBefore;
  }

  forEachLine(read: () => void): void {
    for (const index of this.table.lines) {
      if (this.findings.isFull) return;
      this.rowNumber = index + 1;
      this.cells = this.cellsAt(index);
      this.errorsBefore = this.findings.errorCount;
      read();
    }
  }

  report(code: FindingCode, column: string | null, params?: FindingParams, variant?: string): null {
    const place = { sheet: this.table.sheet.name, row: this.rowNumber, column };
    this.findings.add(code, place, params, variant);
    return null;
  }

  /** `position` picks among columns of one name, such as a workbook's packages of each year. */
  isFilled(column: string, position = this.table.columns.get(column)): boolean {
    return position !== undefined && !isBlankCell(this.cells[position]);
  }

  /** A cell's text, with no check and no finding. */
  peek(column: string): string {
    return cellText(this.cells[this.table.columns.get(column) ?? -1]);
  }

  require(columns: readonly string[]): void {
    for (const column of columns) {
      if (!this.isFilled(column)) this.report('value_missing', column, { column });
    }
  }

  text(column: string, position = this.table.columns.get(column)): string | null {
    return cellText(this.cell(column, position, 'value_invalid')) || null;
  }

  code<Code>(column: string, vocabulary: Vocabulary<Code>, position?: number): Code | null {
    const value = this.text(column, position);
    if (value === null) return null;
    const { parse, finding, params, variant } = vocabulary;
    return parse(value) ?? this.report(finding, column, { value, ...params }, variant);
  }

  salt(column: string, salts: Vocabulary<string>): string | null {
    const salt = this.code(column, salts);
    return salt === DEFAULT_SALT ? null : salt;
  }

  number(column: string, position = this.table.columns.get(column)): number | null {
    const cell = this.cell(column, position, 'number_invalid');
    if (typeof cell === 'number' && Math.abs(cell) <= Number.MAX_SAFE_INTEGER) return cell;
    const value = cellText(cell);
    if (value === '') return null;
    if (PLAIN_INTEGER.test(value)) return Number(value);

    const readings = parseNumber(value);
    const { '.': withPoint, ',': withComma } = readings;
    if (withPoint === withComma)
      return withPoint ?? this.report('number_invalid', column, { value });
    const mark = this.decimalMark;
    if (mark) {
      return readings[mark] ?? this.report('number_invalid', column, { value, mark }, 'mark');
    }
    if (withPoint === null || withComma === null) return withPoint ?? withComma;
    const whole = Math.abs(withPoint) > Math.abs(withComma) ? withPoint : withComma;
    return this.report('number_ambiguous', column, { value, whole });
  }

  nonNegative(column: string): number | null {
    const value = this.number(column);
    if (value === null || value >= 0) return value;
    return this.report('number_invalid', column, { value }, 'negative');
  }

  positive(column: string): number | null {
    const value = this.number(column);
    if (value === null || value > 0) return value;
    return this.report('number_invalid', column, { value }, 'not_positive');
  }

  year(column: string, last: number, parse = parseYear): number | null {
    const value = this.text(column);
    if (value === null) return null;
    const year = parse(value);
    if (year !== null && year >= FIRST_YEAR && year <= last) return year;
    return this.report('year_invalid', column, { value, first: FIRST_YEAR, last });
  }

  checkCountry(country: string): void {
    const value = this.text('COUNTRY');
    if (value === null || value === country || nameKey(value) === country) return;
    this.report('country_mismatch', 'COUNTRY', { value, country });
  }

  protected cellsAt(index: number): readonly Cell[] {
    return this.table.sheet.rows[index] ?? [];
  }

  private cell(column: string, position: number | undefined, onError: FindingCode): Cell {
    const cell = position === undefined ? null : this.cells[position];
    if (!isErrorCell(cell)) return cell;
    const variant = cell.error.startsWith('=') ? 'formula' : 'error';
    return this.report(onError, column, { value: cell.error }, variant);
  }
}
