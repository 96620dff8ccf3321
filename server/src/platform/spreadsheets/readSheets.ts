import { findHeaderRow, type Sheet } from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { decodeText } from './decodeText';
import { FileTooLarge, UnreadableFile } from './errors';
import { readCsv } from './readCsv';
import { readWorkbook } from './readWorkbook';
import { unpackZip } from './unpackZip';

export interface ReadOptions {
  /** Column names that mark the header row, which settles a CSV file's separator. */
  knownHeaders?: readonly string[];
  /** Sheets to leave out of the result. */
  skipSheets?: readonly string[];
}

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
/** The container of .xls files, and of any Office file with a password. */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');

function checkRowLimit({ rows }: Sheet, knownHeaders: readonly string[]): void {
  if (rows.length <= LIMITS.fileRows) return;
  const headerIndex = findHeaderRow(rows, knownHeaders)?.index ?? rows.findIndex(Boolean);
  const dataRows = rows.reduce((sum, row, index) => sum + (row && index > headerIndex ? 1 : 0), 0);
  if (dataRows > LIMITS.fileRows) throw new FileTooLarge('rows');
}

async function readByContent(bytes: Buffer, knownHeaders: readonly string[]): Promise<Sheet[]> {
  const start = bytes.subarray(0, 4);
  if (start.equals(ZIP)) return readWorkbook(await unpackZip(bytes));
  if (start.equals(COMPOUND_FILE)) {
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw new UnreadableFile('encrypted');
    if (bytes.includes('WordDocument', 0, 'utf16le')) throw new UnreadableFile('binary');
    return readWorkbook(bytes);
  }
  if (start.toString('latin1') === '%PDF') throw new UnreadableFile('pdf');
  return [readCsv(decodeText(bytes), knownHeaders)];
}

/**
 * The sheets of an xlsx, xlsm, xls, ods or CSV file, told apart by content and not by name.
 * Throws `UnreadableFile` or `FileTooLarge`.
 */
export async function readSheets(bytes: Uint8Array, options: ReadOptions = {}): Promise<Sheet[]> {
  const { knownHeaders = [], skipSheets = [] } = options;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const all = await readByContent(buffer, knownHeaders);
  const sheets = all.filter(({ name }) => name === null || !skipSheets.includes(name));
  for (const sheet of sheets) checkRowLimit(sheet, knownHeaders);
  return sheets;
}
