import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { CFB, utils, write } from '@e965/xlsx';
import { ZipFile } from 'yazl';
import type { Sales } from './inventSales';
import { longTable, type Table } from './longTable';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const ROWS_AT_ONCE = 1000;

function* sheetXml(table: Table, strings: Map<string, number>): Generator<string> {
  const letters = (table[0] ?? []).map((_, column) => utils.encode_col(column));
  let xml = `<worksheet ${MAIN}><sheetData>`;
  for (const [index, cells] of table.entries()) {
    const row = String(index + 1);
    xml += `<row r="${row}">`;
    for (const [column, cell] of cells.entries()) {
      if (cell === undefined) continue;
      const isText = typeof cell === 'string';
      if (isText && !strings.has(cell)) strings.set(cell, strings.size);
      const rest = isText ? ` t="s"><v>${strings.get(cell)}` : `><v>${cell}`;
      xml += `<c r="${letters[column]}${row}"${rest}</v></c>`;
    }
    xml += '</row>';
    if (index % ROWS_AT_ONCE === 0) {
      yield xml;
      xml = '';
    }
  }
  yield `${xml}</sheetData></worksheet>`;
}

/** Invented text holds nothing that XML must escape. */
function* stringsXml(strings: Map<string, number>): Generator<string> {
  yield `<sst ${MAIN}>${[...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`;
}

/** Streams a table into an empty workbook from SheetJS, which would need gigabytes to write it. */
export async function writeLargeTable(file: string, table: Table): Promise<void> {
  const book = utils.book_new(utils.aoa_to_sheet([['']]), 'Sales');
  const empty = CFB.read(write(book, { type: 'buffer', bookSST: true }), { type: 'buffer' });
  const strings = new Map<string, number>();
  // In this order: the strings are known once the sheet is written.
  const streamed = {
    'xl/worksheets/sheet1.xml': sheetXml(table, strings),
    'xl/sharedStrings.xml': stringsXml(strings),
  };
  const zip = new ZipFile();
  for (const [index, fullPath] of empty.FullPaths.entries()) {
    const path = fullPath.slice(fullPath.indexOf('/') + 1);
    if (!/\.(?:xml|rels)$/.test(path) || path in streamed) continue;
    zip.addBuffer(Buffer.from(empty.FileIndex[index].content), path);
  }
  for (const [path, xml] of Object.entries(streamed)) {
    zip.addReadStreamLazy(path, (give) => give(null, Readable.from(xml, { objectMode: false })));
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(file));
}

export function writeLargeXlsx(file: string, sales: Sales): Promise<void> {
  return writeLargeTable(file, longTable(sales));
}
