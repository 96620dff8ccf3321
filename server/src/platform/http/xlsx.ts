import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { CsvCell } from './csv';
import type { Download } from './download';

// Libraries hold the whole table (SheetJS, write-excel-file), alter text (ExcelJS) or make formulas
// of it (xlsx-write-stream). A single plain sheet is simple enough to stream.

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** A sheet holds 1,048,576 rows, of which the header takes one. */
export const MAX_XLSX_ROWS = 1_048_575;

function relation(type: string, target: string): string {
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${PART_TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${PART_TYPE}.worksheet+xml"/></Types>`,
  '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="Data" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
};

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** `_x000B_` is the format's own escape for a character that XML forbids. */
export function escapeText(text: string): string {
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|[^\t\n\x20-\uFFFD]/gi,
      (one) => `_x${one.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    )
    .replace(/[&<>]/g, (one) => `&#${one.charCodeAt(0)};`);
}

/** A cell that is typed as text is never run as a formula. */
function cellXml(cell: CsvCell, address: string): string {
  if (cell === null || cell === undefined || cell === '') return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escapeText(String(cell))}</t></is></c>`;
}

export function xlsxDownload(
  fileName: string,
  header: readonly string[],
  batches: Iterable<CsvCell[][]> | AsyncIterable<CsvCell[][]>,
): Download {
  let rowNumber = 0;
  function rowXml(cells: readonly CsvCell[]): string {
    const row = ++rowNumber;
    return `<row r="${row}">${cells.map((cell, index) => cellXml(cell, columnName(index) + row)).join('')}</row>`;
  }
  async function* sheetXml(): AsyncGenerator<string> {
    const frozenHeader =
      '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>';
    const widths = `<cols><col min="1" max="${header.length}" width="20" customWidth="1"/></cols>`;
    yield `${XML}<worksheet xmlns="${MAIN}">${frozenHeader}${widths}<sheetData>${rowXml(header)}`;
    for await (const rows of batches) if (rows.length > 0) yield rows.map(rowXml).join('');
    yield '</sheetData></worksheet>';
  }

  const zip = new ZipFile();
  const content = zip.outputStream as Readable;
  const sheet = Readable.from(sheetXml(), { objectMode: false });
  // A failure must break the download off, not end it as a shorter table.
  sheet.on('error', (error) => content.destroy(error));
  content.on('close', () => sheet.destroy());
  for (const [path, xml] of Object.entries(FIXED_PARTS))
    zip.addBuffer(Buffer.from(XML + xml), path);
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml');
  zip.end();
  return { fileName, contentType: XLSX_TYPE, content };
}
