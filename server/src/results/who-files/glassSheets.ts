import { cellText } from '@amc-portal/amc-core';
import type { Cell, Sheet } from '@amc-portal/amc-core';
import { utils } from '@e965/xlsx';
import { ApiError } from '../../platform';
import type { SheetEdit, Template, WrittenCell } from '../../platform';
import type { GlassBlock } from './glassBlocks';

const FIELD = { field: 'workbook_file' };

function rowsOf({ lines }: GlassBlock, keys: readonly (string | null)[]): WrittenCell[][] {
  return lines.map((line) => keys.map((key) => (key ? line[key] : null)));
}

/** The block in the rows and columns that it has in a blank, with a remark above its header. */
export function plainSheet(block: GlassBlock, remark: string): Sheet {
  const { sheet, headerRow, placed, named } = block;
  const above = Array.from({ length: headerRow }, (_, index) => (index === 0 ? [remark] : []));
  const header = [...placed.map((column) => column.header), ...named];
  const rows = rowsOf(block, [...placed.map(({ key }) => key), ...named]);
  return { name: sheet, rows: [...above, header, ...rows] };
}

/** A server writes a header as a formula that names a cell, and saves no result with it. */
function headerText({ sheets, definedNames }: Template, cell: Cell): string {
  const text = cellText(cell);
  if (!text.startsWith('=')) return text;
  const target = definedNames.get(text.slice(1)) ?? text.slice(1);
  const [, name, address] = /^'?(.+?)'?!(\$?[A-Z]+\$?\d+)$/.exec(target) ?? [];
  if (!address) return text;
  const { r, c } = utils.decode_cell(address.replaceAll('$', ''));
  return cellText(sheets.find((sheet) => sheet.name === name)?.rows[r]?.[c]);
}

const wordsOf = (header: string): string => header.toLowerCase().replace(/[\s_]+/g, ' ');

/** Refuses a blank whose headers are not those of the block. */
export function blankEdit(blank: Template, block: GlassBlock): SheetEdit {
  const { sheet, headerRow, placed, named } = block;
  const rows = blank.sheets.find(({ name }) => name === sheet)?.rows ?? [];
  const headers = Array.from(rows[headerRow] ?? [], (cell) => headerText(blank, cell));

  const keys = placed.map(({ header: expected, words, key }, c) => {
    const found = headers[c] ?? '';
    if (words.test(wordsOf(found))) return key;
    const cell = utils.encode_cell({ r: headerRow, c });
    const params = { sheet, cell, expected, found: found.slice(0, 80) };
    throw new ApiError(422, 'who_header_differs', params, FIELD);
  });
  for (const column of named) {
    const name = new RegExp(`^${wordsOf(column)}\\b`);
    const position = headers.findIndex((one, c) => c >= placed.length && name.test(wordsOf(one)));
    if (position < 0) throw new ApiError(422, 'who_column_missing', { sheet, column }, FIELD);
    keys[position] = column;
  }
  const columns = keys.flatMap((key, position) => (key ? position : []));
  return { sheet, firstRow: headerRow + 1, rows: rowsOf(block, keys), columns };
}
