import { isDeepStrictEqual } from 'node:util';
import type { Sheet } from '@amc-portal/amc-core';
import { utils } from '@e965/xlsx';
import { UnreadableFile } from '../errors';
import type { SheetBuilder } from '../SheetBuilder';
import { toCell, type Book, type SavedCell } from './savedCell';
import { isTrue } from './scanPart';
import { textOrInteger, type BytesReader, type XmlScanner, type XmlVisitor } from './XmlScanner';

const RANGE = /^[A-Z]{1,3}[1-9]\d*:[A-Z]{1,3}[1-9]\d*$/;
const [DOLLAR, ZERO, BEFORE_A, LOWER_CASE] = [36, 48, 96, 32];

/** Fills a sheet from the XML of a worksheet. Its declared range counts for nothing. */
export class WorksheetReader implements XmlVisitor {
  private hasRoot = false;
  private isInData = false;
  private row = -1;
  private isRowHidden = false;
  private cellRow = -1;
  private column = -1;
  private isInCell = false;
  /** The innermost open element, until it has a child. */
  private holder = '';
  private readonly cell: SavedCell = {
    type: 'n',
    style: 0,
    value: undefined,
    formula: undefined,
    inlineText: undefined,
  };

  constructor(
    private readonly sheet: SheetBuilder,
    private readonly book: Book,
  ) {}

  open(name: string, xml: XmlScanner): void {
    this.holder = name;
    if (!this.isInData) this.openOutsideData(name, xml);
    else if (name === 'c') this.openCell(xml);
    else if (name === 'v') this.cell.value = '';
    else if (name === 'row') this.openRow(xml);
    else if (name === 'f') this.cell.formula = '';
    else if (name === 'is') this.cell.inlineText = '';
    else if (name === 'rPh' || name === 'Choice' || name === 'extLst') xml.skip();
  }

  text(xml: XmlScanner): void {
    if (!this.isInCell) return;
    const { cell, holder } = this;
    if (holder === 'v') {
      cell.value = cell.value === '' ? xml.textOrInteger() : `${cell.value}${xml.text()}`;
    } else if (holder === 't') cell.inlineText = (cell.inlineText ?? '') + xml.text();
    else if (holder === 'f') cell.formula = (cell.formula ?? '') + xml.text();
  }

  close(name: string): void {
    this.holder = '';
    if (!this.isInData) return;
    if (name === 'c') this.closeCell();
    else if (name === 'row' && this.isRowHidden) this.sheet.hide(this.row);
    else if (name === 'sheetData') this.isInData = false;
  }

  finish(): Sheet {
    if (!this.hasRoot) throw new UnreadableFile('cut_off');
    return this.sheet.build();
  }

  private openOutsideData(name: string, xml: XmlScanner): void {
    this.hasRoot = true;
    if (name === 'sheetData') this.isInData = true;
    else if (name === 'extLst') xml.skip();
    else if (name === 'mergeCell') {
      const range = xml.attribute('ref') ?? '';
      if (!RANGE.test(range)) return;
      const { s: start, e: end } = utils.decode_range(range);
      this.sheet.merge(start.r, start.c, Math.max(end.r - start.r + 1, 0), end.c - start.c + 1);
    }
  }

  private openRow(xml: XmlScanner): void {
    this.row = Number(xml.readAttribute('r', textOrInteger) ?? this.row + 2) - 1;
    this.column = -1;
    this.isRowHidden =
      isTrue(xml.attribute('hidden')) || Number(xml.readAttribute('ht', textOrInteger) ?? 1) === 0;
  }

  private openCell(xml: XmlScanner): void {
    if (this.isInCell) throw new UnreadableFile('cut_off');
    this.isInCell = true;
    this.cellRow = this.row;
    this.column += 1;
    xml.readAttribute('r', this.moveTo);
    const { cell } = this;
    cell.type = xml.attribute('t') || 'n';
    cell.style = Number(xml.readAttribute('s', textOrInteger) ?? 0);
    cell.value = cell.formula = cell.inlineText = undefined;
  }

  /** Takes an address such as `B7`. */
  private readonly moveTo: BytesReader<void> = (bytes, start, end) => {
    let column = 0;
    let row = -1;
    for (let at = start; at < end; at += 1) {
      const byte = bytes[at] as number;
      const letter = (byte | LOWER_CASE) - BEFORE_A;
      if (byte >= ZERO && byte <= ZERO + 9) row = Math.max(row, 0) * 10 + byte - ZERO;
      else if (letter >= 1 && letter <= 26 && row < 0 && column < 26 ** 3)
        column = column * 26 + letter;
      else if (byte !== DOLLAR) throw new UnreadableFile('cut_off');
    }
    if (end > start) this.column = column - 1;
    if (row >= 0) this.cellRow = row - 1;
  };

  private closeCell(): void {
    this.isInCell = false;
    const cell = toCell(this.cell, this.book);
    if (cell === null) return;
    const { cellRow: row, column } = this;
    if (!Number.isInteger(row) || row < 0 || column < 0) throw new UnreadableFile('cut_off');
    // Of two values for one place, either would be lost without a word.
    const earlier = this.sheet.get(row, column);
    if (earlier !== undefined && !isDeepStrictEqual(earlier, cell))
      throw new UnreadableFile('cut_off');
    this.sheet.set(row, column, cell);
  }
}
