import type { FindingParams } from '../../findings/finding';
import { cellText, isBlankCell } from '../../sheets/cell';
import type { Cell, DecimalMark, Sheet } from '../../sheets/sheet';
import { parseNumber, PLAIN_INTEGER } from '../cells/parseNumber';
import type { FindingList } from '../FindingList';
import type { PassedLine, SheetLines } from '../lineAccount';
import { ask, type Question } from '../questions';

export interface Listing {
  sheet: Sheet;
  headers: readonly string[];
  /** The places in `sheet.rows` of the lines, totals included, in order. */
  indexes: readonly number[];
  /** The positions of the columns that hold quantities. */
  amounts: readonly number[];
  decimalMark: DecimalMark | null;
  answers: Readonly<Record<string, string>>;
}

/** A column's distinct texts, and each line's place among them. Place 0 is the empty cell. */
export interface Column {
  position: number;
  header: string;
  texts: string[];
  ids: Uint8Array | Uint16Array | Uint32Array;
}

const MAX_ROWS_NAMED = 10;

/**
 * The lines of a table that hold a quantity, and what becomes of each. A line is known by its
 * place among them.
 */
export class LineBook {
  readonly indexes: number[];
  readonly lines: number[];
  readonly quantities: number[];
  /** By row number. */
  readonly passed = new Map<number, PassedLine>();
  readonly subtracted = new Set<number>();
  statedTotal: number | null = null;
  private readonly columns = new Map<number, Column>();

  constructor(
    readonly listing: Listing,
    readonly findings: FindingList,
  ) {
    const { sheet, amounts } = listing;
    this.indexes = listing.indexes.filter((index) =>
      amounts.some((position) => !isBlankCell(sheet.rows[index]?.[position])),
    );
    this.lines = [...this.indexes.keys()];
    this.quantities = this.lines.map((line) => this.sumOf(line, amounts));
  }

  cells(line: number): readonly Cell[] {
    return this.listing.sheet.rows[this.indexes[line] ?? -1] ?? [];
  }

  row(line: number): number {
    return (this.indexes[line] ?? 0) + 1;
  }

  quantity(line: number): number {
    return this.quantities[line] ?? 0;
  }

  number(cell: Cell): number | null {
    return readAmount(cell, this.listing.decimalMark);
  }

  sumOf(line: number, positions: readonly number[]): number {
    const cells = this.cells(line);
    return positions.reduce((sum, position) => sum + (this.number(cells[position]) ?? 0), 0);
  }

  column(position: number): Column {
    const known = this.columns.get(position);
    if (known) return known;
    const places = new Map([['', 0]]);
    let ids: Column['ids'] = new Uint8Array(this.lines.length);
    let [above, id]: [Cell, number] = [undefined, 0];
    for (let line = 0; line < ids.length; line += 1) {
      const cell = this.cells(line)[position];
      if (cell !== above) {
        const text = cellText(cell);
        id = places.get(text) ?? places.size;
        if (id === places.size) {
          places.set(text, id);
          // Most columns have few texts, and need only a byte for each line.
          if (id === 2 ** 8) ids = new Uint16Array(ids);
          if (id === 2 ** 16) ids = new Uint32Array(ids);
        }
        above = cell;
      }
      ids[line] = id;
    }
    const header = this.listing.headers[position] ?? '';
    const column = { position, header, texts: [...places.keys()], ids };
    this.columns.set(position, column);
    return column;
  }

  /** For when the lines are sorted: in a large table, the columns take much memory. */
  forgetColumns(): void {
    this.columns.clear();
  }

  isOpen(line: number): boolean {
    return !this.passed.has(this.row(line));
  }

  /** The first reason for leaving a line out stands. */
  pass(lines: Iterable<number>, part: PassedLine['part'], reason: string): void {
    for (const line of lines)
      if (this.isOpen(line)) this.passed.set(this.row(line), { part, reason });
  }

  /** The reply to a question about some lines. Without one, the question is asked. */
  answer(question: Question, lines: readonly number[]): string | null {
    const reply = this.listing.answers[question.key];
    if (reply !== undefined && question.choices.includes(reply)) return reply;
    const rows = lines.slice(0, MAX_ROWS_NAMED).map((line) => this.row(line));
    const params: FindingParams = {
      rows: rows.join(', ') + (lines.length > rows.length ? '…' : ''),
      lines: lines.length,
      quantity: lines.reduce((sum, line) => sum + this.quantity(line), 0),
      ...question.params,
    };
    const finding = ask({ sheet: this.listing.sheet.name, row: rows[0], ...question, params });
    if (!this.findings.items.some(({ field }) => field === finding.field))
      this.findings.ask(finding, `answers.${question.key}`, finding.choices);
    return null;
  }

  /** The key of an answer that holds for this sheet of this file. */
  fileKey(topic: string, line?: number): string {
    const parts = [topic, this.listing.sheet.name, line === undefined ? null : this.row(line)];
    return `file:${parts.filter((part) => part !== null).join(':')}`;
  }

  /** Those of the given places in `sheet.rows` that are not left out. */
  keep(indexes: readonly number[]): number[] {
    return indexes.filter((index) => !this.passed.has(index + 1));
  }

  account(headerRows: number[]): SheetLines {
    const rows = this.indexes.map((index) => index + 1);
    const held = new Set(this.passed.size > 0 ? rows : []);
    const passed = new Map([...this.passed].filter(([row]) => held.has(row)));
    return {
      sheet: this.listing.sheet.name,
      headerRows,
      rows,
      quantities: this.quantities,
      passed,
      subtracted: this.subtracted.size > 0 ? this.subtracted : undefined,
    };
  }
}

export function textAt({ texts, ids }: Column, line: number): string {
  return texts[ids[line] ?? 0] ?? '';
}

/** Equal for lines that are alike in these columns. Two 32-bit hashes make a clash negligible. */
export function keyOf(columns: readonly Column[], line: number): number {
  let [high, low] = [17, 29];
  for (const { ids } of columns) {
    const id = ids[line] ?? 0;
    high = Math.imul(high ^ id, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low + id, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

/** Null for an empty cell, and for one that the line's reader will refuse. */
export function readAmount(cell: Cell, mark: DecimalMark | null): number | null {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : null;
  if (PLAIN_INTEGER.test(cell)) return Number(cell);
  if (cell === '') return null;
  const readings = parseNumber(cell);
  const { '.': withPoint, ',': withComma } = readings;
  if (withPoint === withComma) return withPoint;
  if (mark) return readings[mark];
  return withPoint === null || withComma === null ? (withPoint ?? withComma) : null;
}
