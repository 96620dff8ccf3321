import type { Sheet } from '@amc-portal/amc-core';
import { Parser } from 'htmlparser2';
import { UnreadableFile } from './errors';
import { Extent, SheetBuilder } from './SheetBuilder';
import { textCell } from './textCell';
import { countOf, type Attributes } from './walkXml';

interface HtmlCell {
  text: string;
  width: number;
  height: number;
  inner?: Table[];
}
interface HtmlRow {
  cells: HtmlCell[];
  isHidden: boolean;
  /** No cell spans past the start of a table's head, body or foot. */
  startsGroup: boolean;
}
type Table = HtmlRow[];

const UNSEEN = /^(?:title|script|style|xml|select|template)$/;
const BLOCK = /^(?:br|p|div|h[1-6]|li|caption|table)$/;
const ROW_GROUP = /^t(?:able|head|body|foot)$/;
const HOLDS_CELLS = /^(?:t(?:able|head|body|foot|r|d|h)|div|body|form)$/;
const MAX_NESTING = 100;

const isHidden = ({ hidden, style }: Attributes): boolean =>
  hidden !== undefined || (style !== undefined && /display\s*:\s*none/i.test(style));

const lineOf = (text: string): HtmlRow => ({
  cells: [{ text, width: 1, height: 1 }],
  isHidden: false,
  startsGroup: false,
});

/** The rows of the page's tables, and each line of text between them as a row of one cell. */
function parseRows(html: string): Table {
  const page: Table = [];
  const open: { table: Table; cell?: HtmlCell }[] = [];
  const elements: { isHidden: boolean; isUnseen: boolean }[] = [];
  let looseText = '';
  let [startsGroup, isRowOpen, hasTable] = [true, false, false];

  function breakLine(): void {
    const cell = open.at(-1)?.cell;
    if (cell) cell.text += ' ';
    if (looseText.trim() !== '') (open.at(-1)?.table ?? page).push(lineOf(looseText));
    looseText = '';
  }

  const parser = new Parser({
    onopentag(name, attributes) {
      const parent = elements.at(-1);
      const hides = isHidden(attributes);
      const element = {
        isHidden: hides || (parent?.isHidden ?? false),
        isUnseen:
          UNSEEN.test(name) || (hides && !HOLDS_CELLS.test(name)) || (parent?.isUnseen ?? false),
      };
      elements.push(element);
      if (BLOCK.test(name)) breakLine();
      if (ROW_GROUP.test(name)) [startsGroup, isRowOpen] = [true, false];
      const current = open.at(-1);
      if (name === 'table') {
        if (open.length > MAX_NESTING) throw new UnreadableFile('markup');
        const table = current?.cell ? [] : (current?.table ?? page);
        if (current?.cell) (current.cell.inner ??= []).push(table);
        open.push({ table });
        hasTable = true;
      }
      const isCell = name === 'td' || name === 'th';
      if (!current || !(isCell || name === 'tr')) return;
      if (name === 'tr' || !isRowOpen) {
        current.table.push({ cells: [], isHidden: name === 'tr' && element.isHidden, startsGroup });
        [startsGroup, isRowOpen] = [false, true];
      }
      current.cell = isCell
        ? { text: '', width: countOf(attributes.colspan), height: countOf(attributes.rowspan) }
        : undefined;
      if (current.cell) current.table.at(-1)?.cells.push(current.cell);
    },
    ontext(text) {
      if (elements.at(-1)?.isUnseen) return;
      const current = open.at(-1);
      if (current?.cell) current.cell.text += text;
      else if (!isRowOpen) looseText += text;
    },
    onclosetag(name) {
      elements.pop();
      if (BLOCK.test(name)) breakLine();
      const current = open.at(-1);
      if (current && /^t[dhr]$/.test(name)) current.cell = undefined;
      if (name === 'tr') isRowOpen = false;
      if (name === 'table') {
        open.pop();
        isRowOpen = open.at(-1)?.cell !== undefined;
      }
    },
  });
  parser.write(html);
  if (open.length > 0) throw new UnreadableFile('cut_off');
  parser.end();
  if (!hasTable) throw new UnreadableFile('markup');
  return page;
}

/** A table of one cell only dresses the text of the cell that it stands in. */
function takeText(cell: HtmlCell, nested: Table[]): string {
  let { text } = cell;
  for (const table of cell.inner ?? []) {
    const only = table.length === 1 && table[0]?.cells.length === 1 ? table[0].cells[0] : undefined;
    if (only) text += ` ${takeText(only, nested)}`;
    else nested.push(table);
  }
  return text.replace(/[ \t\n]+/g, ' ').trim();
}

/** Gives the first row under the table. */
function layOut(sheet: SheetBuilder, table: Table, top: number): number {
  let row = top;
  let spans: { left: number; end: number; lastRow: number }[] = [];
  let groupEnd = 0;
  for (const [index, { cells, isHidden: isRowHidden }] of table.entries()) {
    while (groupEnd <= index || table[groupEnd]?.startsGroup === false) groupEnd += 1;
    const above = spans.filter(({ lastRow }) => lastRow >= row);
    above.sort((a, b) => a.left - b.left);
    spans = [...above];
    const nested: Table[] = [];
    let [column, next, isFilled] = [0, 0, false];
    for (const cell of cells) {
      for (let span = above[next]; span && span.left <= column; span = above[(next += 1)]) {
        column = Math.max(column, span.end);
      }
      const text = takeText(cell, nested);
      isFilled ||= text !== '';
      sheet.set(row, column, textCell(text.replace(/^="(.*)"$/, '$1')));
      const height = Math.min(cell.height, groupEnd - index);
      sheet.merge(row, column, height, cell.width);
      if (height > 1)
        spans.push({ left: column, end: column + cell.width, lastRow: row + height - 1 });
      column += cell.width;
    }
    if (isRowHidden) sheet.hide(row);
    if (isFilled || nested.length === 0) row += 1;
    for (const inner of nested) row = layOut(sheet, inner, row);
  }
  return row;
}

/**
 * A web page's tables one under the other, as a spreadsheet program shows them, since a report often
 * has one for each page. Numbers stay text: only the whole file can tell their decimal mark.
 */
export function readHtml(html: string): Sheet {
  const sheet = new SheetBuilder(null, new Extent());
  layOut(sheet, parseRows(html), 0);
  return sheet.build();
}
