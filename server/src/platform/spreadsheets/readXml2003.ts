import type { Cell, Sheet } from '@amc-portal/amc-core';
import { UnreadableFile } from './errors';
import { createNumberReader } from './numberCell';
import { Extent, SheetBuilder } from './SheetBuilder';
import { textCell } from './textCell';
import { countOf, localName, walkXml, type Attributes } from './walkXml';

/** Formats go by name too, and the letters of "Fixed" or "Standard" would pass for a date's. */
function formatCode(format = 'General'): string {
  if (/^\w+ (?:Date|Time)$/.test(format)) return 'yyyy-mm-dd';
  return /^[A-Z][a-z]+(?:[ /][A-Z][a-z]+)?$/.test(format) ? 'General' : format;
}

function withoutPrefixes(attributes: Attributes): Attributes {
  const plain: Attributes = {};
  for (const name in attributes) plain[localName(name)] = attributes[name];
  return plain;
}

/** Excel's "XML Spreadsheet 2003". SheetJS drops its formulas that have no result. */
export function readXml2003(xml: string): Sheet[] {
  const sheets: Sheet[] = [];
  const extent = new Extent();
  const readNumber = createNumberReader();
  const formats = new Map<string | undefined, string | undefined>();
  let styleId = '';
  let sheet: SheetBuilder | undefined;
  let [row, column] = [0, 0];
  let line: Attributes = {};
  let cell: Attributes = {};
  let type: string | undefined;
  let text = '';
  let isInText = false;

  function toCell(): Cell {
    const value = text.trim();
    if (value === '') {
      const isUncalculated = cell.Formula && type !== 'String';
      return isUncalculated ? { error: `=${cell.Formula?.replace(/^=/, '')}` } : null;
    }
    if (type === 'Error') return { error: value };
    if (type === 'Boolean') return value === '1';
    if (type === 'DateTime') return value.replace(/T.*/, '');
    return type === 'Number' && /^[-+]?\d*\.?\d+(?:e[-+]?\d+)?$/i.test(value)
      ? readNumber(Number(value), formats.get(cell.StyleID ?? line.StyleID))
      : textCell(text);
  }

  function open(tag: string, prefixed: Attributes): void {
    const [name, attributes] = [localName(tag), withoutPrefixes(prefixed)];
    if (name === 'Data' || name === 'Visible') [type, text, isInText] = [attributes.Type, '', true];
    else if (name === 'Cell') {
      [cell, type, text] = [attributes, undefined, ''];
      column = countOf(cell.Index, column + 1) - 1;
    } else if (name === 'Row') {
      [line, row, column] = [attributes, countOf(attributes.Index, row + 1) - 1, 0];
    } else if (name === 'Worksheet') {
      sheet = new SheetBuilder(attributes.Name ?? `Sheet${sheets.length + 1}`, extent);
      row = 0;
    } else if (name === 'Style') {
      styleId = attributes.ID ?? '';
      formats.set(styleId, formats.get(attributes.Parent));
    } else if (name === 'NumberFormat') formats.set(styleId, formatCode(attributes.Format));
  }

  function close(tag: string): void {
    const name = localName(tag);
    if (name === 'Data' || name === 'Visible') isInText = false;
    if (!sheet) return;
    if (name === 'Cell') {
      const width = countOf(cell.MergeAcross, 0) + 1;
      sheet.set(row, column, toCell());
      sheet.merge(row, column, countOf(cell.MergeDown, 0) + 1, width);
      column += width;
    } else if (name === 'Row') {
      if (line.Hidden === '1') sheet.hide(row);
      row += countOf(line.Span, 0) + 1;
    } else if (name === 'Visible') sheet.isHidden = text.includes('Hidden');
    else if (name === 'Worksheet') sheets.push(sheet.build());
  }

  const addText = (more: string): void => {
    if (isInText) text += more;
  };
  walkXml(xml, { open, close, text: addText }, ['Comment', 'ss:Comment']);
  if (sheets.length === 0) throw new UnreadableFile('markup');
  return sheets;
}
