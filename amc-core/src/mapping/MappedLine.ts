import type { FindingCode, FindingParams } from '../findings/finding';
import { LineReader } from '../reading/cells/LineReader';
import type { FindingList } from '../reading/FindingList';
import type { CalendarClues } from '../reading/periods/calendar';
import type { Question } from '../reading/questions';
import { cellText } from '../sheets/cell';
import type { Cell, DecimalMark } from '../sheets/sheet';
import { subjectField } from './mapping';
import { ALL_FIELDS, type MappedTable } from './openMappedTable';

const COLUMNS = new Map(ALL_FIELDS.map((field, position) => [field, position]));

/**
 * Shows each line of a mapped table as a line of our own, with the constants filled in, so that
 * the usual readers judge it. Faults are reported under the file's own headers.
 */
export class MappedLine extends LineReader {
  /** The line as the file has it. */
  source: readonly Cell[] = [];
  override readonly calendarClues: CalendarClues;
  /** The line's product was accepted without a pack size, and the line gives none. */
  lacksPacksize = false;
  /** The lines of syrups that are counted in units, and how many of them look like millilitres. */
  readonly liquids = { lines: 0, inWholeBottles: 0 };
  private readonly endings: (() => void)[] = [];
  private readonly constants: Cell[];
  private readonly moves: (readonly [number, number])[];
  private readonly headers = new Map<string, string>();
  private readonly faultyConstants = new Set<string>();
  private hasFaultyConstant = false;
  private isQuiet = false;
  private current: Cell[] = [];

  constructor(
    readonly mapped: MappedTable,
    lines: readonly number[],
    findings: FindingList,
    decimalMark: DecimalMark | null,
  ) {
    super(
      { sheet: mapped.sheet, headerIndex: mapped.index, columns: COLUMNS, lines },
      findings,
      decimalMark,
    );
    this.constants = ALL_FIELDS.map((field) => mapped.mapping.constants[field]);
    this.moves = [...mapped.positions].map(([field, from]) => [from, COLUMNS.get(field) ?? -1]);
    for (const [field, from] of mapped.positions)
      this.headers.set(field, mapped.headers[from] ?? field);
    this.calendarClues = {
      titles: mapped.titles,
      periods: mapped.periodOrder,
      reply: (field, question) => this.reply(field, question),
      yearHeader: this.headers.get('YEAR') ?? '',
      yearAt: (index) => cellText(mapped.sheet.rows[index]?.[mapped.positions.get('YEAR') ?? -1]),
      subjectAt: (index) =>
        cellText(
          mapped.sheet.rows[index]?.[mapped.positions.get(subjectField(mapped.mapping)) ?? -1],
        ),
      answers: mapped.questions.answers,
      atEnd: (check) => this.atEnd(check),
    };
  }

  override forEachLine(read: () => void): void {
    super.forEachLine(read);
    for (const check of this.endings.splice(0)) check();
  }

  /** For what only all of the lines show. */
  atEnd(check: () => void): void {
    this.endings.push(check);
  }

  /** The reply to a question about a field of the current line. Without one, it is asked once. */
  reply(field: string, question: Question): string | null {
    const { sheet, questions } = this.mapped;
    if (this.isQuiet && !question.choices.includes(questions.answers[question.key] ?? ''))
      return null;
    const place = { sheet: sheet.name, row: this.rowNumber, column: this.headers.get(field) };
    return questions.reply({ ...place, ...question });
  }

  /** Reports what could not be added to the line's quantity. */
  checkAdditions(): void {
    for (const position of this.mapped.quantityExtras) {
      const value = cellText(this.source[position]);
      if (value !== '')
        this.report('number_invalid', this.mapped.headers[position] ?? null, { value });
    }
  }

  override get isSound(): boolean {
    return super.isSound && !this.hasFaultyConstant;
  }

  /** Gives a field of the current line a value, and perhaps the header that it came from. */
  set(field: string, cell: Cell, header?: string): void {
    this.current[COLUMNS.get(field) ?? -1] = cell;
    if (header) this.headers.set(field, header);
  }

  /** Reads without reporting any fault. */
  quietly<Value>(read: () => Value): Value {
    this.isQuiet = true;
    const value = read();
    this.isQuiet = false;
    return value;
  }

  override report(
    code: FindingCode,
    field: string | null,
    params: FindingParams = {},
    variant?: string,
  ): null {
    if (this.isQuiet) return null;
    if (field !== null && field in this.mapped.mapping.constants) {
      // A faulty constant is one fault, not one in every line.
      this.hasFaultyConstant = true;
      if (this.faultyConstants.has(field)) return null;
      this.faultyConstants.add(field);
      this.findings.add(code, { column: field }, params, variant);
      return null;
    }
    const column = this.headers.get(field ?? '') ?? field;
    const named = column !== null && 'column' in params ? { ...params, column } : params;
    return super.report(code, column, named, variant);
  }

  protected override cellsAt(index: number): readonly Cell[] {
    this.source = super.cellsAt(index);
    this.hasFaultyConstant = false;
    this.lacksPacksize = false;
    this.current = this.constants.slice();
    for (const [from, to] of this.moves) this.current[to] = this.source[from];
    return this.current;
  }
}
