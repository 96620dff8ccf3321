import { utils } from '@e965/xlsx';
import { escapeText } from '../http/xlsx';
import { UnreadableFile } from './errors';

export type WrittenCell = string | number | null | undefined;

/** Rows and columns count from 0. */
export interface SheetEdit {
  sheet: string;
  /** From here down, the old content gives way to `rows`. */
  firstRow: number;
  rows: readonly (readonly WrittenCell[])[];
  /** The columns that are emptied. Default: all. */
  columns?: readonly number[];
  /** Further cells above `firstRow`, styled like their left neighbours. */
  headers?: readonly { row: number; column: number; value: WrittenCell }[];
}

interface Row {
  attributes: string;
  cells: Map<number, string>;
}

const attributeOf = (xml: string, name: string): string | undefined =>
  new RegExp(`^[^>]*?\\s${name}=["']([^"']*)`).exec(xml)?.[1];

const addressOf = (r: number, c: number): string => utils.encode_cell({ r, c });

/** Takes a sheet's rows apart as text, so that what is kept stays as it was written. */
function splitRows(data: string, prefix: string): Map<number, Row> {
  const rows = new Map<number, Row>();
  const [rowStart, cellStart] = [`<${prefix}row`, `<${prefix}c`];
  const beforeCell = new RegExp(`(?=${cellStart}[\\s/>])`);
  let index = -1;
  for (const xml of data.split(new RegExp(`${rowStart}(?=[\\s/>])`)).slice(1)) {
    index = Number(attributeOf(xml, 'r') ?? index + 2) - 1;
    const [head = '', ...pieces] = xml.replace(`</${prefix}row>`, '').split(beforeCell);
    const cells = new Map<number, string>();
    let column = -1;
    for (const cell of pieces) {
      const address = attributeOf(cell, 'r');
      column = address ? utils.decode_cell(address).c : column + 1;
      const placed = `${cellStart} r="${addressOf(index, column)}"`;
      cells.set(column, address ? cell : cell.replace(cellStart, placed));
    }
    const attributes = head.slice(0, head.indexOf('>')).replace(/\/$/, '');
    rows.set(index, { attributes: attributes.replace(/\s(?:r|spans)=(["']).*?\1/g, ''), cells });
  }
  return rows;
}

function columnStyles(head: string): (column: number) => string | undefined {
  const spans = (head.match(/<(?:\w+:)?col\s[^<>]*>/g) ?? []).map((tag) => ({
    first: Number(attributeOf(tag, 'min')) - 1,
    last: Number(attributeOf(tag, 'max')) - 1,
    style: attributeOf(tag, 'style'),
  }));
  return (column) => spans.find(({ first, last }) => first <= column && column <= last)?.style;
}

/** Text is written inline: it needs no entry among the shared strings, and is never a formula. */
function cellXml(p: string, address: string, value: string | number, style?: string): string {
  const start = `<${p}c r="${address}"${style ? ` s="${style}"` : ''}`;
  if (typeof value === 'number') return `${start}><${p}v>${value}</${p}v></${p}c>`;
  const text = `<${p}t xml:space="preserve">${escapeText(value)}</${p}t>`;
  return `${start} t="inlineStr"><${p}is>${text}</${p}is></${p}c>`;
}

/** A merge that the old rows left behind would hide the new ones. */
function withoutMerges(tail: string, isRewritten: (range: string) => boolean): string {
  const merges = /<((?:\w+:)?mergeCell)\s[^<>]*>(?:\s*<\/\1>)?/g;
  const kept = tail.replace(merges, (tag) =>
    isRewritten(attributeOf(tag, 'ref') ?? '') ? '' : tag,
  );
  if (kept === tail) return tail;
  return kept
    .replace(/<((?:\w+:)?mergeCells)\b[^<>]*>\s*<\/\1>/, '')
    .replace(/(<(?:\w+:)?mergeCells)\b[^<>]*>/, '$1>');
}

/** The XML of a worksheet with an edit made. All else in it is kept. */
export function patchSheet(xml: string, edit: SheetEdit): { xml: string; lostFormulas: boolean } {
  const open = /<(\w+:)?sheetData\s*(\/?)>/.exec(xml);
  if (!open) throw new UnreadableFile('cut_off');
  const [{ length }, prefix = '', isEmpty] = open;
  const close = `</${prefix}sheetData>`;
  const end = isEmpty ? open.index + length : xml.lastIndexOf(close);
  if (end < 0) throw new UnreadableFile('cut_off');
  const head = xml.slice(0, open.index);
  const rows = splitRows(xml.slice(open.index + length, end), prefix);
  const { firstRow, columns } = edit;

  let lostFormulas = false;
  for (const [index, row] of rows) {
    if (index < firstRow) continue;
    row.attributes = row.attributes.replace(/\s(?:hidden|ht|customHeight)=(["']).*?\1/g, '');
    for (const [column, cell] of row.cells) {
      if (!/<(?:\w+:)?(?:v|f|is)[\s/>]/.test(cell) || columns?.includes(column) === false) continue;
      lostFormulas ||= /<(?:\w+:)?f[\s/>]/.test(cell);
      row.cells.delete(column);
    }
  }

  function write(index: number, column: number, value: WrittenCell, style?: string): void {
    if (value === null || value === undefined || value === '') return;
    const row = rows.get(index) ?? { attributes: '', cells: new Map<number, string>() };
    row.cells.set(column, cellXml(prefix, addressOf(index, column), value, style));
    rows.set(index, row);
  }
  const styleAt = (index: number, column: number): string | undefined => {
    const cell = rows.get(index)?.cells.get(column);
    return cell && attributeOf(cell, 's');
  };
  const styleOfColumn = columnStyles(head);
  for (const { row, column, value } of edit.headers ?? [])
    write(row, column, value, styleAt(row, column - 1));
  edit.rows.forEach((values, offset) => {
    const index = firstRow + offset;
    values.forEach((value, column) => {
      write(index, column, value, styleAt(index, column) ?? styleOfColumn(column));
    });
  });

  const last = { r: 0, c: 0 };
  const inOrder = <Item>(items: Map<number, Item>): [number, Item][] =>
    [...items].sort(([a], [b]) => a - b);
  const data = inOrder(rows).map(([index, { attributes, cells }]) => {
    const ordered = inOrder(cells);
    if (ordered.length === 0 && index >= firstRow) return '';
    [last.r, last.c] = [index, Math.max(last.c, ordered.at(-1)?.[0] ?? 0)];
    const content = ordered.map(([, cell]) => cell).join('');
    return `<${prefix}row r="${index + 1}"${attributes}>${content}</${prefix}row>`;
  });

  const tail = withoutMerges(xml.slice(isEmpty ? end : end + close.length), (range) => {
    const { s: from, e: to } = utils.decode_range(range);
    return to.r >= firstRow && (columns?.some((one) => from.c <= one && one <= to.c) ?? true);
  });
  const sized = head.replace(/(?<=dimension ref=["'])[^"']*/, `A1:${utils.encode_cell(last)}`);
  return { xml: `${sized}<${prefix}sheetData>${data.join('')}${close}${tail}`, lostFormulas };
}
