import {
  CONSUMPTION_HEADERS,
  createReference,
  findingKey,
  readConsumption,
  TABLE_NAMES,
} from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { CFB, utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { openSheets } from '../files/openSheets';
import { readSheets } from './readSheets';
import { writeSheets } from './writeSheets';

const knownHeaders = CONSUMPTION_HEADERS;
const rowsOf = async (content) =>
  (await readSheets(Buffer.from(content), { knownHeaders }))[0].rows;

function workbook(rows, bookType = 'xlsx', extras = {}) {
  const sheet = Object.assign(utils.aoa_to_sheet(rows), extras);
  return write(utils.book_new(sheet, 'Sales'), { type: 'buffer', bookType, compression: true });
}

function withSheetXml(bytes, change, part = '/xl/worksheets/sheet1.xml') {
  const zip = CFB.read(bytes, { type: 'buffer' });
  CFB.utils.cfb_add(zip, part, Buffer.from(change(String(CFB.find(zip, part).content))));
  return CFB.write(zip, { type: 'buffer', fileType: 'zip' });
}

function container(name, fileType) {
  const file = CFB.utils.cfb_new();
  CFB.utils.cfb_add(file, name, Buffer.from('content'));
  return CFB.write(file, { type: 'buffer', fileType });
}

describe('workbooks', () => {
  test('knows an ods number that is styled as a date', async () => {
    const bytes = workbook([[{ t: 'n', v: 44931, z: 'm/d/yy' }]], 'ods');
    expect(await rowsOf(bytes)).toEqual([['2023-01-05']]);
  });

  test.each(['xlsx', 'xlsm', 'xls', 'ods'])('reads %s', async (bookType) => {
    const rows = [
      ['LABEL', 'PACKSIZE'],
      ['Gélule 阿莫西林', 0.5],
    ];
    expect(await readSheets(workbook(rows, bookType))).toEqual([{ name: 'Sales', rows }]);
  });

  test('tells errors, dates and padded ids from plain numbers', async () => {
    const cells = [
      { t: 'e', v: 7 },
      { t: 's', v: '#N/A' },
      { t: 'n', v: 44931, z: 'd-mmm' },
      { t: 'n', v: 7, z: '000' },
      { t: 'n', v: 1408.25, z: '#,##0' },
      { t: 'n', v: 0, f: '1-1' },
      { t: 's', v: 'a\0b' },
    ];
    expect(await rowsOf(workbook([cells]))).toEqual([
      [{ error: '#DIV/0!' }, { error: '#N/A' }, '2023-01-05', '007', 1408.25, 0, 'ab'],
    ]);
  });

  test('takes a formula without a saved result for neither a blank nor 0', async () => {
    const bytes = withSheetXml(workbook([[{ t: 'n', v: 6, f: '2*3' }]]), (xml) =>
      xml.replace('<v>6</v>', '<v></v>'),
    );
    expect(await rowsOf(bytes)).toEqual([[{ error: '=2*3' }]]);
  });

  test('knows an error as LibreOffice saves it', async () => {
    const error =
      '<table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="" ' +
      'calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>';
    const change = (xml) => xml.replace(/<table:table-cell .*?<\/table:table-cell>/s, error);
    const bytes = withSheetXml(workbook([['a', 'b']], 'ods'), change, '/content.xml');
    expect(await rowsOf(bytes)).toEqual([[{ error: expect.stringMatching(/^#/) }, 'b']]);
  });

  test('repeats merged words, but no merged number', async () => {
    const merges = ['A1:A2', 'B1:B2'].map(utils.decode_range);
    const bytes = workbook(
      [
        ['PUB', 5, 'a'],
        [null, null, 'b'],
      ],
      'xlsx',
      { '!merges': merges },
    );
    expect((await rowsOf(bytes))[1]).toEqual(['PUB', undefined, 'b']);
  });

  test('is not troubled by a huge, empty used range', async () => {
    const bytes = withSheetXml(workbook([['a']]), (xml) =>
      xml
        .replace(/<dimension ref="[^"]*"/, '<dimension ref="A1:XFD1048576"')
        .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'),
    );
    expect(await rowsOf(bytes)).toEqual([['a']]);
  });

  test('is not troubled by the repeated empty cells of an ods file', async () => {
    const empty =
      '<table:table-row table:number-rows-repeated="1048575">' +
      '<table:table-cell table:number-columns-repeated="1024"></table:table-cell></table:table-row>';
    const change = (xml) => xml.replace('</table:table>', `${empty}$&`);
    const bytes = withSheetXml(workbook([['a']], 'ods'), change, '/content.xml');
    expect(await rowsOf(bytes)).toEqual([['a']]);
  });

  test('refuses one that unpacks past the limit', async () => {
    const bytes = workbook([['a']]);
    const sizeInDirectory = bytes.lastIndexOf('PK\x01\x02') + 24;
    bytes.writeUInt32LE(LIMITS.unzippedBytes + 1, sizeInDirectory);
    await expect(readSheets(bytes)).rejects.toMatchObject({ limit: 'unzipped' });
  });
});

describe('what a workbook hides or never calculated', () => {
  const odsRow = (cells, attributes = '') =>
    withSheetXml(
      workbook([['a']], 'ods'),
      (xml) =>
        xml.replace(
          /<table:table-row.*<\/table:table-row>/s,
          `<table:table-row ${attributes}>${cells}</table:table-row>`,
        ),
      '/content.xml',
    );
  const xlsxRow = (cells) =>
    withSheetXml(workbook([['a']]), (xml) => xml.replace(/<c .*<\/c>/, cells));

  test('hidden rows, hidden sheets and merges last through a written copy', async () => {
    const sheets = [
      {
        name: 'Sales',
        rows: [['Jan'], ['a', 1], ['b', 2]],
        hiddenRows: new Set([1]),
        merges: [{ top: 0, left: 0, bottom: 0, right: 1 }],
      },
      { name: 'Old', rows: [['c']], isHidden: true },
    ];
    expect(await readSheets(writeSheets(sheets).bytes)).toEqual(sheets);
  });

  test('finds a hidden row far down a plain sheet', async () => {
    const sheet = { name: 'Sales', rows: Array(5000).fill([1, 2]), hiddenRows: new Set([4000]) };
    const [{ hiddenRows }] = await readSheets(writeSheets([sheet]).bytes);
    expect(hiddenRows).toEqual(sheet.hiddenRows);
  });

  test('finds them in an xls file', async () => {
    const book = utils.book_new(utils.aoa_to_sheet([['a'], ['b']]), 'Sales');
    book.Workbook = { Sheets: [{ Hidden: 1 }] };
    const file = CFB.read(write(book, { type: 'buffer', bookType: 'xls' }), { type: 'buffer' });
    const stream = Buffer.from(CFB.find(file, '/Workbook').content);
    // SheetJS writes no row records, so one with the hidden flag goes before the last record.
    const hiddenRow = Buffer.from('08021000010000000100ff000000000020010f00', 'hex');
    const records = [stream.subarray(0, -4), hiddenRow, stream.subarray(-4)];
    CFB.utils.cfb_add(file, '/Workbook', Buffer.concat(records));
    const [sheet] = await readSheets(CFB.write(file, { type: 'buffer' }));
    expect(sheet.hiddenRows).toEqual(new Set([1]));
  });

  test('finds them in an ods file', async () => {
    const cells =
      '<table:table-cell table:number-columns-spanned="2"><text:p>a</text:p></table:table-cell>' +
      '<table:covered-table-cell/><table:table-cell><text:p>b</text:p></table:table-cell>';
    const bytes = withSheetXml(
      odsRow(cells, 'table:visibility="filter"'),
      (xml) => xml.replace('table:display="true"', 'table:display="false"'),
      '/content.xml',
    );
    expect((await readSheets(bytes))[0]).toMatchObject({
      hiddenRows: new Set([0]),
      isHidden: true,
      merges: [{ top: 0, left: 0, bottom: 0, right: 1 }],
    });
  });

  test.each([
    ['<c><f>1-1</f><v>0</v></c>', false, 0],
    ['<c><f>1+1</f><v>0</v></c>', true, { error: '=1+1' }],
    ['<c><f>1+1</f><v>2</v></c>', true, 2],
    ['<c><v>0</v></c>', true, 0],
    ['<c><f>A2&gt;1</f></c>', false, { error: '=A2>1' }],
    ['<c><f t="shared" si="0"/><v/></c>', false, { error: '=…' }],
    ['<c t="str"><f>""</f><v></v></c>', false, undefined],
    ['<c><f>#REF!*2</f><v>0</v></c>', false, { error: '#REF!' }],
    ['<c><f>IFERROR(#REF!,0)</f><v>0</v></c>', false, 0],
    ['<c t="e"><v>0</v></c>', false, { error: '#ERROR!' }],
  ])('xlsx %s, to be recalculated: %s', async (cell, isStale, expected) => {
    const calculation = `<calcPr fullCalcOnLoad="${Number(isStale)}"/>`;
    const change = (xml) => xml.replace('</workbook>', `${calculation}$&`);
    const bytes = withSheetXml(xlsxRow(cell), change, '/xl/workbook.xml');
    expect((await rowsOf(bytes))[0]?.[0]).toEqual(expected);
  });

  const ZERO = 'office:value-type="float" office:value="0"';
  test.each([
    ['office:value-type="float" office:value="900"', null, 900],
    ['table:formula="of:=4+5"', null, { error: '=4+5' }],
    [`table:formula="of:=4+5" ${ZERO}`, null, { error: '=4+5' }],
    [`table:formula="of:=1-1" ${ZERO}`, '0', 0],
    [`table:formula="of:=1/0" ${ZERO}`, 'Err:532', { error: 'Err:532' }],
    ['table:formula="of:=T(1)"', '', undefined],
    ['office:value-type="float" office:value="1408"', '###', 1408],
    ['office:value-type="float" office:value="7"', '007', '007'],
    ['office:value-type="date" office:date-value="2023-01-05"', '5.1', '2023-01-05'],
  ])('ods %s, shown as %s', async (attributes, shown, expected) => {
    const end = shown === null ? '/>' : `><text:p>${shown}</text:p></table:table-cell>`;
    const bytes = odsRow(`<table:table-cell ${attributes}${end}`);
    expect((await rowsOf(bytes))[0]?.[0]).toEqual(expected);
  });

  test.each([31, 58, 81])('knows the built-in date format %s', async (id) => {
    const change = (xml) => xml.replace('<xf numFmtId="14"', `<xf numFmtId="${id}"`);
    const dated = workbook([[{ t: 'n', v: 44931, z: 'm/d/yy' }]]);
    expect(await rowsOf(withSheetXml(dated, change, '/xl/styles.xml'))).toEqual([['2023-01-05']]);
  });

  test('refuses a filled cell that is repeated over the whole sheet', async () => {
    const cell =
      '<table:table-cell table:number-columns-repeated="1024"><text:p>a</text:p></table:table-cell>';
    await expect(
      rowsOf(odsRow(cell, 'table:number-rows-repeated="1048576"')),
    ).rejects.toMatchObject({
      finding: { variant: 'far_cell', params: { cell: 'AMJ1048576' } },
    });
  });
});

describe('markup under the name of a workbook', () => {
  test('lays out the tables of a web page, and leaves their numbers as text', async () => {
    const [sheet] = await readSheets(
      Buffer.from(`<html><title>x</title><style>td{}</style><h1>Sales</h1><table><tr><td><table>
        <tr><th rowspan=2>Item<th colspan=2>Jan
        <tr><th>Qty<th>Value
        <tr><td>A &amp;<br>B<td><span hidden>9</span>1.408<td><table><tr><td>0,5</table>
        </table></table>
        <table><tr style="display: none"><td>C<td>&nbsp;<td>#N/A</table>`),
    );
    expect(sheet).toMatchObject({
      rows: [
        ['Sales'],
        ['Item', 'Jan'],
        ['Item', 'Qty', 'Value'],
        ['A & B', '1.408', '0,5'],
        ['C', undefined, { error: '#N/A' }],
      ],
      hiddenRows: new Set([4]),
      merges: [
        { top: 1, left: 0, bottom: 2, right: 0 },
        { top: 1, left: 1, bottom: 1, right: 2 },
      ],
    });
  });

  test('heeds the encoding that a page declares', async () => {
    const page = '<meta charset="windows-1251"><table><tr><td>№20</td></tr></table>';
    expect(await rowsOf(iconv.encode(page, 'windows-1251'))).toEqual([['№20']]);
  });

  test('reads XML 2003', async () => {
    const data = (type, value) => `<Data ss:Type="${type}">${value}</Data></Cell>`;
    const xml = `<?xml version="1.0"?><Workbook><Styles>
      <Style ss:ID="d"><NumberFormat ss:Format="Short Date"/></Style>
      <Style ss:ID="n"><NumberFormat ss:Format="Standard"/></Style></Styles>
      <Worksheet ss:Name="Sales"><Table>
      <Row><Cell ss:MergeAcross="1">${data('String', 'Gélule')}<Cell ss:StyleID="n">${data('Number', 1.408)}</Row>
      <Row ss:Index="3" ss:Hidden="1"><Cell ss:Formula="=4+5"/>
      <Cell ss:Index="3" ss:StyleID="d">${data('Number', 44931)}</Row></Table></Worksheet></Workbook>`;
    expect(await readSheets(Buffer.from(xml))).toEqual([
      {
        name: 'Sales',
        encoding: 'utf-8',
        rows: [
          ['Gélule', undefined, 1.408],
          undefined,
          [{ error: '=4+5' }, undefined, '2023-01-05'],
        ],
        hiddenRows: new Set([2]),
        merges: [{ top: 0, left: 0, bottom: 0, right: 1 }],
      },
    ]);
  });
});

describe('encodings', () => {
  const plain = 'Amoxicillin and the acid for injection,100\n';
  test.each([
    ['utf-8', 'Gélule'],
    ['utf-16le', 'Gélule 阿'],
    ['utf-16be', 'Gélule'],
    ['windows-1252', 'Gélule à 5 µg d’un €'],
    ['windows-1252', 'Suspensión pediátrica año'],
    ['windows-1252', '1\u00a0408'],
    ['windows-1256', 'المجموع الكلي'],
  ])('detects %s by "%s", early or late in a file', async (encoding, label) => {
    for (const lines of [2, 10_000]) {
      const [sheet] = await readSheets(iconv.encode(`${plain.repeat(lines)}${label},1`, encoding));
      expect([sheet.rows[lines][0], sheet.encoding]).toEqual([label, encoding]);
    }
  });

  test('takes the one that the user names', async () => {
    const [sheet] = await readSheets(Buffer.from([0xb9, 0x32]), { encoding: 'windows-1251' });
    expect(sheet).toMatchObject({ rows: [['№2']], encoding: 'windows-1251' });
  });

  test.each(['klingon', 'base64', 'constructor'])('refuses the name %s', async (encoding) => {
    await expect(openSheets({ bytes: Buffer.from('a,b') }, { encoding })).rejects.toMatchObject({
      status: 422,
      details: { field: 'encoding' },
    });
  });
});

describe('CSV', () => {
  test('gives the same cells in every dialect', async () => {
    const unit = fc.constantFrom(...'a1é阿 ,;\t|"\n.');
    const cell = fc.string({ unit, maxLength: 6 });
    const table = fc.array(fc.tuple(fc.constant('NPL'), cell, cell), { maxLength: 5 });
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    const dialect = fc.record({
      separator: fc.constantFrom(',', ';', '\t', '|'),
      ending: fc.constantFrom('\n', '\r\n', '\r'),
      mark: fc.constantFrom('', '\uFEFF'),
      encode: fc.constantFrom(
        (text) => Buffer.from(text),
        utf16,
        (text) => utf16(text).swap16(),
      ),
      isDeclared: fc.boolean(),
      hasLastEnding: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(table, dialect, async (lines, { separator, ending, ...more }) => {
        const rows = [['Sales; all, 2023'], ['COUNTRY', 'LABEL', 'FORM'], ...lines];
        const quote = (text) =>
          /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
        const body = rows.map((cells) => cells.map(quote).join(separator)).join(ending);
        const declaration = more.isDeclared ? `sep=${separator}${ending}` : '';
        const text = more.mark + declaration + body + (more.hasLastEnding ? ending : '');
        expect(await rowsOf(more.encode(text))).toEqual(rows);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    ['French', 'Produit;Qté'],
    ['German', 'Arznei;Menge'],
  ])('finds semicolons among commas, under %s headers', async (_, header) => {
    const rows = await rowsOf(`${header}\nAmox 1,5 g, cp;12,5\nCeftriaxone 0,5 g, inj;3,5`);
    expect(rows[1]).toEqual(['Amox 1,5 g, cp', '12,5']);
  });

  test('reads Windows-1252', async () => {
    expect(await rowsOf([0xe9, 0x20, 0x80, 0x92])).toEqual([['é €’']]);
  });

  test('knows errors and guarded text', async () => {
    expect(await rowsOf(`#DIV/0!;#WERT!;#12;="007";'=1+1;a\0b`)).toEqual([
      [{ error: '#DIV/0!' }, { error: '#WERT!' }, '#12', '007', '=1+1', 'ab'],
    ]);
  });

  test('takes exactly as many rows as the limit, not counting titles or the header', async () => {
    const atLimit = `Sales\nYEAR,SECTOR\n${'1,2\n'.repeat(LIMITS.fileRows)}`;
    expect((await rowsOf(atLimit)).length).toBe(LIMITS.fileRows + 2);
    await expect(rowsOf(`${atLimit}1,2\n`)).rejects.toMatchObject({ limit: 'rows' });
  }, 60_000);

  const HEADER = 'COUNTRY,YEAR,ATC5,ROUTE_ADMIN,SECTOR,LEVEL,DDD,PACKAGES';
  const START = 'NPL,2023,J01CA04,O,PUB,C';
  test.each([
    ['an unquoted 1,408', [`${START},5,`, `${START},1,408,`], ['long_line 3']],
    ['a cell past the header', [`${START},1,408,7`], ['long_line 2']],
    ['a last line cut off', [`${START},5,1`, `${START},14`], ['short_line 3']],
    ['another separator', [`${START},5,1`, `${START},5,1`.replaceAll(',', ';')], ['short_line 3']],
    ['a separator after every line', [`${START},5,1,`, `${START},5,,`], []],
    ['empty last cells left off', [`${START},5`, `${START},5,1`, `${START},5`], []],
  ])('judges lines of uneven length: %s', async (_, lines, expected) => {
    const sheets = await readSheets(Buffer.from([HEADER, ...lines].join('\n')), { knownHeaders });
    const reference = createReference(Object.fromEntries(TABLE_NAMES.map((name) => [name, []])));
    const options = { country: 'NPL', provinces: [], indexYear: 2026, currentYear: 2026 };
    const { findings } = readConsumption(sheets, { ...options, reference });
    expect(findings.map(({ variant, row }) => `${variant} ${row}`)).toEqual(expected);
  });
});

test.each([
  ['empty', '', null],
  ['empty', '\uFEFF\r\n', null],
  ['pdf', '%PDF-1.7\n', null],
  ['binary', Array.from({ length: 256 }, (_, byte) => byte), null],
  ['markup', '<html><p>Sales</p></html>', null],
  ['markup', '<?xml version="1.0"?><sales/>', null],
  ['cut_off', '<table><tr><td>14', null],
  ['cut_off', '<Workbook><Worksheet><Table><Row>', null],
  ['archive', container('/[Content_Types].xml', 'zip'), null],
  ['endless_line', `a,b\n${','.repeat(LIMITS.fileLineLength + 1)}`, 2],
  ['far_cell', `a,b\n${','.repeat(LIMITS.fileColumns)}x`, 2],
  ['encrypted', container('/EncryptedPackage', 'cfb'), null],
  ['archive', container('/sales.csv', 'zip'), null],
  ['cut_off', workbook([['a']]).subarray(0, 900), null],
  ['cut_off', workbook([['a']], 'xls').subarray(0, 900), null],
  ['unclosed_quote', 'YEAR,LABEL\n\n2023,"open\n2023,b\n', 3],
  ['unclosed_quote', 'YEAR,LABEL\n2023,"open\n2023,"b"\n', 2],
])('says why a file is unreadable: %s', async (cause, content, row) => {
  const { finding } = await rowsOf(content).catch((error) => error);
  expect([findingKey(finding), finding.row]).toEqual([`file_unreadable.${cause}`, row]);
});
