import { findHeaderRow, type Sheet } from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { checkEncoding, decodeText } from './decodeText';
import { FileTooLarge, UnreadableFile } from './errors';
import { readBinaryWorkbook } from './readBinaryWorkbook';
import { readCsv } from './readCsv';
import { readHtml } from './readHtml';
import { readOds } from './readOds';
import { readXml2003 } from './readXml2003';
import { findWorkbook } from './xlsx/readOutline';
import { readXlsx } from './xlsx/readXlsx';
import { OfficeZip } from './zip';

export interface ReadOptions {
  /** Column names that mark the header row, which settles a CSV file's separator. */
  knownHeaders?: readonly string[];
  /** Of a text file, in place of the one that is detected. */
  encoding?: string | null;
}

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
/** The container of .xls files, and of any Office file with a password. */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');
const ODS_MANIFEST = 'meta-inf/manifest.xml';
const MARKUP =
  /^\s*<(?:\?xml|!doctype|!--|(?:\w+:)?workbook|(?:html|head|meta|title|link|style|script|body|form|div|span|center|font|table|h[1-6]|br?|p)[\s/>])/i;
const MARKUP_SAMPLE_LENGTH = 4096;

function checkRowLimit({ rows }: Sheet, knownHeaders: readonly string[]): void {
  if (rows.length <= LIMITS.fileRows) return;
  const headerIndex = findHeaderRow(rows, knownHeaders)?.index ?? rows.findIndex(Boolean);
  const dataRows = rows.reduce((sum, row, index) => sum + (row && index > headerIndex ? 1 : 0), 0);
  if (dataRows > LIMITS.fileRows) throw new FileTooLarge('rows');
}

function readText(text: string, knownHeaders: readonly string[]): Sheet[] {
  const start = text.slice(0, MARKUP_SAMPLE_LENGTH);
  if (!MARKUP.test(start)) return [readCsv(text, knownHeaders)];
  if (/<office:document\s/.test(start)) return readOds(text);
  const isXml2003 = /<(?:\w+:)?Workbook[\s>]/.test(start) && !/<html[\s>]/i.test(start);
  return isXml2003 ? readXml2003(text) : [readHtml(text)];
}

async function readZip(bytes: Buffer): Promise<Sheet[]> {
  const zip = await OfficeZip.open(bytes);
  if (!zip.has('content.xml')) {
    const workbook = await findWorkbook(zip);
    if (!workbook.endsWith('.bin')) return readXlsx(zip, workbook);
    // SheetJS checks neither sizes nor checksums, so it gets only what has passed both.
    return readBinaryWorkbook(await zip.repack(await zip.readAll(), { compress: false }));
  }
  const content = String(await zip.read('content.xml'));
  await zip.checkRest();
  if (zip.has(ODS_MANIFEST) && (await zip.read(ODS_MANIFEST)).includes('encryption-data')) {
    throw new UnreadableFile('encrypted');
  }
  if (!content.includes('<office:spreadsheet')) throw new UnreadableFile('archive');
  return readOds(content);
}

async function readByContent(bytes: Buffer, options: ReadOptions): Promise<Sheet[]> {
  const start = bytes.subarray(0, 4);
  if (start.equals(ZIP)) return readZip(bytes);
  if (start.equals(COMPOUND_FILE)) {
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw new UnreadableFile('encrypted');
    if (bytes.includes('WordDocument', 0, 'utf16le')) throw new UnreadableFile('binary');
    return readBinaryWorkbook(bytes);
  }
  if (start.toString('latin1') === '%PDF') throw new UnreadableFile('pdf');
  const { text, encoding } = decodeText(bytes, options.encoding);
  return readText(text, options.knownHeaders ?? []).map((sheet) => ({ ...sheet, encoding }));
}

/**
 * The sheets of an xlsx, xlsm, xls, ods, XML 2003, HTML or CSV file, told apart by content and not by name.
 * Throws `UnreadableFile`, `FileTooLarge` or `UnknownEncoding`.
 */
export async function readSheets(bytes: Uint8Array, options: ReadOptions = {}): Promise<Sheet[]> {
  const { knownHeaders = [] } = options;
  if (options.encoding) checkEncoding(options.encoding);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sheets = await readByContent(buffer, options);
  for (const sheet of sheets) checkRowLimit(sheet, knownHeaders);
  return sheets;
}
