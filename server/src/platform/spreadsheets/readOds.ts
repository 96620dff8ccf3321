import { isBlankCell, type Cell, type Sheet } from '@amc-portal/amc-core';
import { UnreadableFile } from './errors';
import { Extent, SheetBuilder } from './SheetBuilder';
import { textCell } from './textCell';
import { countOf, walkXml, type Attributes } from './walkXml';

const SKIPPED = [
  'office:annotation',
  'table:shapes',
  'table:dde-links',
  'table:tracked-changes',
  'draw:frame',
  'draw:custom-shape',
  'draw:g',
];
const NUMBER_TYPES = ['float', 'percentage', 'currency'];
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

function dateCell(date: string | null, shown: string): Cell {
  if (!date) return { error: '########' };
  return /^\d{4}$/.test(shown) && date.startsWith(shown) ? shown : date.slice(0, 10);
}

function toCell(attributes: Attributes, shown: string, hasDateStyle: boolean): Cell {
  const { 'office:value-type': type = '', 'table:formula': formula } = attributes;
  const text = textCell(shown);
  // An error is saved as the number 0 or as an empty string, and only its text tells.
  if (typeof text === 'object' && shown[1] !== '#') return text;
  if (attributes['calcext:value-type'] === 'error') return { error: shown || '#ERROR!' };

  const value = attributes['office:value'];
  if (NUMBER_TYPES.includes(type) && value) {
    const number = Number(value);
    if (Number.isNaN(number)) return { error: '#VALUE!' };
    const isStandIn = formula && number === 0 && shown === '' && !attributes['table:style-name'];
    if (isStandIn) return { error: formula.replace(/^(?:\w+:)?=?/, '=') };
    if (hasDateStyle) return dateCell(new Date(DAY_ZERO + number * DAY_MS).toJSON(), shown);
    return /^0\d+$/.test(shown) && Number(shown) === number ? shown : number;
  }
  const { 'office:date-value': date, 'office:time-value': time } = attributes;
  if (type === 'date' && date) return dateCell(date, shown);
  if (type === 'time' && time) return shown.includes(':') ? shown : time;
  if (type === 'boolean') return /^(?:true|1)$/i.test(attributes['office:boolean-value'] ?? '');
  const saved = attributes['office:string-value'];
  if (saved) return textCell(saved);
  return formula && shown === '' && type !== 'string'
    ? { error: formula.replace(/^(?:\w+:)?=?/, '=') }
    : text;
}

/**
 * The sheets in an ods file's content. SheetJS drops cells without text, ignores hidden rows, and
 * spells out a repeated cell however far it goes.
 */
export function readOds(xml: string): Sheet[] {
  const sheets: Sheet[] = [];
  const extent = new Extent();
  const [dateStyles, hiddenStyles] = [new Set<string | undefined>(), new Set<string | undefined>()];
  let styleName = '';
  let sheet: SheetBuilder | undefined;
  let [row, column, rowCount] = [0, 0, 1];
  let [isRowHidden, isRowFilled] = [false, false];
  let cell: Attributes = {};
  let paragraphs: string[] = [];
  let isInParagraph = false;
  let isEmptyResult = false;

  const addText = (text: string): void => {
    if (isInParagraph) paragraphs.push(`${paragraphs.pop() ?? ''}${text}`);
  };

  function open(name: string, attributes: Attributes): void {
    switch (name) {
      case 'table:table-cell':
      case 'table:covered-table-cell':
        [cell, paragraphs, isEmptyResult] = [attributes, [], false];
        break;
      case 'text:p':
        paragraphs.push('');
        isInParagraph = true;
        isEmptyResult = !cell['office:value-type'];
        break;
      case 'text:s':
      case 'text:tab':
        return addText(' ');
      case 'text:line-break':
        return addText('\n');
      case 'table:table-row':
        [column, rowCount] = [0, countOf(attributes['table:number-rows-repeated'])];
        isRowHidden = (attributes['table:visibility'] ?? 'visible') !== 'visible';
        isRowFilled = false;
        break;
      case 'table:table':
        sheet = new SheetBuilder(attributes['table:name'] ?? `Sheet${sheets.length + 1}`, extent);
        sheet.isHidden = hiddenStyles.has(attributes['table:style-name']);
        row = 0;
        break;
      case 'number:date-style':
      case 'number:time-style':
        dateStyles.add(attributes['style:name'] ?? '');
        break;
      case 'style:style':
        styleName = attributes['style:name'] ?? '';
        if (dateStyles.has(attributes['style:data-style-name'])) dateStyles.add(styleName);
        break;
      case 'style:table-properties':
        if (attributes['table:display'] === 'false') hiddenStyles.add(styleName);
    }
  }

  function addCell(): void {
    const shown = paragraphs.join('\n');
    // A formula whose result is "" has no type, and one empty paragraph.
    const value =
      isEmptyResult && shown === ''
        ? null
        : toCell(cell, shown, dateStyles.has(cell['table:style-name']));
    const height = countOf(cell['table:number-rows-spanned']);
    sheet?.merge(row, column, height, countOf(cell['table:number-columns-spanned']));
    if (isBlankCell(value)) return;
    isRowFilled = true;
    const end = column + countOf(cell['table:number-columns-repeated']);
    extent.include(row + rowCount - 1, end - 1);
    for (let index = row; index < row + rowCount; index += 1) {
      for (let position = column; position < end; position += 1) sheet?.set(index, position, value);
    }
  }

  function close(name: string): void {
    if (name === 'text:p') isInParagraph = false;
    else if (name === 'table:table-cell' || name === 'table:covered-table-cell') {
      if (name === 'table:table-cell') addCell();
      column += countOf(cell['table:number-columns-repeated']);
    } else if (name === 'table:table-row') {
      const hiddenCount = isRowHidden && isRowFilled ? rowCount : 0;
      for (let index = 0; index < hiddenCount; index += 1) sheet?.hide(row + index);
      row += rowCount;
    } else if (name === 'table:table' && sheet) sheets.push(sheet.build());
  }

  walkXml(xml, { open, close, text: addText }, SKIPPED);
  if (sheets.length === 0) throw new UnreadableFile('archive');
  return sheets;
}
