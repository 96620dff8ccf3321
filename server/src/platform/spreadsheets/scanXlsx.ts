import { posix } from 'node:path';
import type { ErrorCell } from '@amc-portal/amc-core';
import { UnreadableFile } from './errors';
import { Extent } from './SheetBuilder';
import { localName, walkXml, type Attributes } from './walkXml';

/** What SheetJS does not tell of a worksheet, or only at a high cost. */
export interface SheetScan {
  hiddenRows: number[];
  /** Formulas whose saved result, if they have one, is not theirs. */
  faults: { row: number; column: number; cell: ErrorCell }[];
}

type Parts = ReadonlyMap<string, Buffer>;

const TAG = /<(?:\w+:)?(c|row|f|hyperlink)(?=[\s/>])([^<>]*)>/g;
const NOTABLE = /[<:](?:f|hyperlink)[\s/>]|hidden=|ht=["']0["']|r=["'][A-Z]{2}/;
const PIECE_BYTES = 64 * 1024;
const AFTER_FORMULA = /(?:([^<]*)<\/(?:\w+:)?f>)?\s*(?:<(?:\w+:)?(v|is)\b[^<>]*>([^<]*))?/y;
const CELL_END = /\s*<\//y;
const ERROR_LITERAL = /#(?:REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|N\/A)/;
const MAY_CATCH_ERRORS = /IF|IS[A-Z]+\(|COUNT|AGGREGATE|CHOOSE|SWITCH|"|&quot;/;
/** The built-in East Asian and Thai dates and times, which SheetJS takes for plain numbers. */
const LOCAL_DATE_FORMAT = /(?<=numFmtId=["'])(?:2[7-9]|3[0-6]|5[0-8]|7[1-9]|8[01])(?=["'])/g;
const PLAIN_DATE_FORMAT = '14';

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

export function elementsOf(part: Buffer | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(part?.toString() ?? '', {
    open: (name, attributes) => void (localName(name) === wanted && found.push(attributes)),
  });
  return found;
}

function unescapeXml(latin1: string): string {
  let plain = '';
  walkXml(Buffer.from(latin1, 'latin1').toString(), { open() {}, text: (text) => (plain += text) });
  return plain;
}

function columnOf(attributes: string): number | undefined {
  const letters = /\sr=["']([A-Z]+)/.exec(attributes)?.[1];
  if (!letters) return undefined;
  let number = 0;
  for (let at = 0; at < letters.length; at += 1) number = number * 26 + letters.charCodeAt(at) - 64;
  return number - 1;
}

/** `hasStandIns`: the writer calculated nothing, saved 0 for every formula and asked for a recount. */
function faultOf(match: RegExpExecArray, cell: string, hasStandIns: boolean): ErrorCell | null {
  const [, formula = '', holder, value = ''] = match;
  if (holder === 'is') return null;
  const isText = /\st=["']str["']/.test(cell);
  const isZero = value !== '' && Number(value) === 0;
  const isMissing = value === '' && (hasStandIns || !isText || !holder);
  if (isMissing || (isZero && hasStandIns)) return { error: `=${unescapeXml(formula) || '…'}` };
  const error = isZero && !MAY_CATCH_ERRORS.test(formula) && ERROR_LITERAL.exec(formula)?.[0];
  return error ? { error } : null;
}

/** Runs of whole rows, less those of plain values, which is most of a large file. */
function* piecesToScan(part: Buffer): Generator<{ bytes: Buffer; xml: string }> {
  for (let start = 0; start < part.length;) {
    const rowEnd = part.indexOf('row>', start + PIECE_BYTES);
    const end = rowEnd < 0 ? part.length : rowEnd + 'row>'.length;
    const bytes = part.subarray(start, end);
    const xml = bytes.toString('latin1');
    // Rows without numbers have to be counted.
    if (NOTABLE.test(xml) || !xml.includes('row r=')) yield { bytes, xml };
    start = end;
  }
}

function scanSheet(part: Buffer, extent: Extent, hasStandIns: boolean): SheetScan {
  const scan: SheetScan = { hiddenRows: [], faults: [] };
  let [row, column, cell] = [-1, -1, ''];
  for (const { bytes, xml } of piecesToScan(part)) {
    for (const { 0: tag, 1: name, 2: attributes = '', index } of xml.matchAll(TAG)) {
      const end = index + tag.length;
      if (name === 'c') {
        [column, cell] = [columnOf(attributes) ?? column + 1, attributes];
        CELL_END.lastIndex = end;
        if (!attributes.endsWith('/') && !CELL_END.test(xml)) extent.include(row, column);
      } else if (name === 'row') {
        [row, column] = [Number(/\sr=["'](\d+)/.exec(attributes)?.[1] ?? row + 2) - 1, -1];
        if (/\s(?:hidden=["'](?:1|true)|ht=["']0["'])/.test(attributes)) scan.hiddenRows.push(row);
      } else if (name === 'hyperlink') {
        // SheetJS would make a cell for each place that a link covers.
        bytes.fill(' ', index, end);
      } else if (!tag.startsWith('<xm:')) {
        AFTER_FORMULA.lastIndex = end;
        const rest = AFTER_FORMULA.exec(xml);
        const fault = rest && faultOf(rest, cell, hasStandIns);
        if (fault && row >= 0 && column >= 0) scan.faults.push({ row, column, cell: fault });
      }
    }
  }
  return scan;
}

function renumberLocalDates(styles: Buffer): void {
  const redefined = elementsOf(styles, 'numFmt').map(({ numFmtId }) => numFmtId);
  for (const { 0: id, index } of styles.toString('latin1').matchAll(LOCAL_DATE_FORMAT)) {
    if (!redefined.includes(id)) styles.write(PLAIN_DATE_FORMAT, index);
  }
}

export function relationsOf(
  parts: Parts,
  path: string,
): { id?: string; type: string; path: string }[] {
  const { dir, base } = posix.parse(path);
  const relations = parts.get(posix.join(dir, '_rels', `${base}.rels`));
  return elementsOf(relations, 'Relationship').map(({ Id: id, Type = '', Target = '' }) => ({
    id,
    type: posix.basename(Type),
    path: posix.resolve('/', dir, Target.replaceAll('\\', '/')).slice(1).toLowerCase(),
  }));
}

/**
 * Scans the worksheets in the order of their tabs, and mends the parts in place for SheetJS. Null for
 * a binary workbook.
 */
export function scanXlsx(parts: Parts): SheetScan[] | null {
  const main = relationsOf(parts, '').find(({ type }) => type === 'officeDocument');
  const path = main?.path ?? 'xl/workbook.xml';
  const workbook = parts.get(path);
  if (workbook && path.endsWith('.bin')) return null;
  const tabs = elementsOf(workbook, 'sheet');
  if (tabs.length === 0) throw new UnreadableFile('archive');

  const relations = relationsOf(parts, path);
  const styles = parts.get(
    relations.find(({ type }) => type === 'styles')?.path ?? 'xl/styles.xml',
  );
  if (styles) renumberLocalDates(styles);
  const hasStandIns = isTrue(elementsOf(workbook, 'calcPr')[0]?.fullCalcOnLoad);
  const extent = new Extent();
  return tabs.map((tab, index) => {
    const id = Object.entries(tab).find(([name]) => name.endsWith(':id'))?.[1];
    const target = relations.find((relation) => relation.id === id)?.path ?? '';
    const part = parts.get(target) ?? parts.get(`xl/worksheets/sheet${index + 1}.xml`);
    if (!part) throw new UnreadableFile('cut_off');
    extent.startSheet(tab.name ?? null);
    return scanSheet(part, extent, hasStandIns);
  });
}
