import type { Cell, Sheet } from '@amc-portal/amc-core';
import { createNumberReader } from '../numberCell';
import { Extent, SheetBuilder } from '../SheetBuilder';
import { createTextReader, textCell } from '../textCell';
import type { OfficeZip } from '../zip';
import { readOutline } from './readOutline';
import { scanPart, unescapeText } from './scanPart';
import { WorksheetReader } from './WorksheetReader';

/** With the East Asian and Thai ones. No other built-in format bears on a cell's value. */
const BUILT_IN_DATE = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;

async function readStrings(zip: OfficeZip, path: string): Promise<Cell[]> {
  const strings: Cell[] = [];
  let [text, isInText] = ['', false];
  await scanPart(zip, path, {
    open(name, xml) {
      isInText = name === 't';
      // A phonetic run tells how the text is spoken.
      if (name === 'rPh' || name === 'Choice' || name === 'extLst') xml.skip();
      else if (name === 'si') text = '';
    },
    text(xml) {
      if (isInText) text += xml.text();
    },
    close(name) {
      isInText = false;
      if (name === 'si') strings.push(textCell(unescapeText(text)));
    },
  });
  return strings;
}

/** The number format of each cell style. */
async function readFormats(zip: OfficeZip, path: string): Promise<(string | undefined)[]> {
  const codes = new Map<number, string>();
  const ids: number[] = [];
  await scanPart(zip, path, {
    open(name, xml) {
      const id = Number(xml.attribute('numFmtId') ?? 0);
      if (name === 'numFmt') codes.set(id, unescapeText(xml.attribute('formatCode') ?? 'General'));
      else if (name === 'xf') ids.push(id);
      else if (['cellStyleXfs', 'dxfs', 'Choice', 'extLst'].includes(name)) xml.skip();
    },
  });
  return ids.map((id) => codes.get(id) ?? (BUILT_IN_DATE.test(`${id}`) ? 'yyyy-mm-dd' : undefined));
}

/** The sheets of an xlsx or xlsm file, in the order of their tabs. No part is held whole. */
export async function readXlsx(zip: OfficeZip, workbook: string): Promise<Sheet[]> {
  const { tabs, relations, date1904, hasStandIns } = await readOutline(zip, workbook);
  const pathOf = (type: string): string | undefined =>
    relations.find((relation) => relation.type === type)?.path;
  const stringsPath = pathOf('sharedStrings') ?? 'xl/sharedstrings.xml';
  const stylesPath = pathOf('styles') ?? 'xl/styles.xml';
  const book = {
    strings: zip.has(stringsPath) ? await readStrings(zip, stringsPath) : [],
    // Without the styles that the workbook names, its dates would pass for numbers.
    formats: pathOf('styles') || zip.has(stylesPath) ? await readFormats(zip, stylesPath) : [],
    readNumber: createNumberReader(date1904),
    readText: createTextReader((text) => textCell(unescapeText(text))),
    hasStandIns,
  };
  const extent = new Extent();
  const sheets: Sheet[] = [];
  for (const { name, path, isHidden } of tabs) {
    const sheet = new SheetBuilder(name, extent);
    sheet.isHidden = isHidden;
    const reader = new WorksheetReader(sheet, book);
    await scanPart(zip, path, reader);
    sheets.push(reader.finish());
  }
  await zip.checkRest();
  return sheets;
}
