import { CONSUMPTION_HEADERS, findingKey, readConsumption } from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { CFB, utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { readSheets } from './readSheets';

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
    const reference = { unitCodes: [], saltCodes: [], routeCodes: [] };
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
  ['markup', '<html><table></table></html>', null],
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
