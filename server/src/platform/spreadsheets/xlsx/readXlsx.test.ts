import { buffer } from 'node:stream/consumers';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { ZipFile } from 'yazl';
import { readSheets } from '../readSheets';
import { OfficeZip } from '../zip';
import { readXlsx } from './readXlsx';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const PARTS = { worksheet: 'sheet.xml', sharedStrings: 'strings.xml', styles: 'formats.xml' };
const STYLES =
  '<numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="500" formatCode="dd&quot;.&quot;mm"/></numFmts>' +
  '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>' +
  `<cellXfs>${[0, 4, 164, 14, 500].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>` +
  '<dxfs><dxf><numFmt numFmtId="164" formatCode="yyyy"/></dxf></dxfs>';

function partsOf({ data, tail = '', strings = '', date1904 = false, dress = (xml) => xml }) {
  const root = (name, xml) =>
    dress(
      `<?xml version="1.0"?><${name} xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${RELATIONS}">${xml}</${name}>`,
    );
  const each = (targets, tag) =>
    Object.entries(targets)
      .map(([type, path]) => tag(type, path))
      .join('');
  const relations = (targets) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each(targets, (type, path) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${path}"/>`)}</Relationships>`;
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${each({ ...PARTS, 'sheet.main': 'workbook.xml' }, (type, path) => `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`)}</Types>`,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relations(PARTS),
    'xl/workbook.xml': root(
      'workbook',
      `<workbookPr date1904="${date1904}"/><sheets><sheet name="R&amp;D" sheetId="1" r:id="worksheet"/></sheets>`,
    ),
    'xl/formats.xml': root('styleSheet', STYLES),
    'xl/strings.xml': root('sst', strings),
    'xl/sheet.xml': root('worksheet', `<dimension ref="A1"/><sheetData>${data}</sheetData>${tail}`),
  };
}

function zipOf(parts, compress = true) {
  const zip = new ZipFile();
  for (const [path, part] of Object.entries(parts)) {
    if (part !== undefined) zip.addBuffer(Buffer.from(part), path, { compress });
  }
  zip.end();
  return buffer(zip.outputStream);
}

const read = async (parts) => readSheets(await zipOf(parts));
const DAMAGED = { finding: { variant: 'cut_off' } };

describe('any way of writing a sheet', () => {
  const escape = (text) =>
    text
      .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
      .replace(/[&<>]/g, (one) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[one]);
  const SPELLINGS = {
    plain: (text) => escape(text).replaceAll('\r', '_x000D_'),
    decimal: (text) => escape(text).replace(/[^ -~]/gu, (one) => `&#${one.codePointAt(0)};`),
    hex: (text) =>
      escape(text).replace(/[^ -~]/gu, (one) => `&#x${one.codePointAt(0).toString(16)};`),
    cdata: (text) => (/_x|]]>/.test(text) ? escape(text) : `<![CDATA[${text}]]>`),
  };
  const unit = fc.constantFrom(...'a07 é阿ج😀<>&"\'\t\n', '\r.', '_x0041_', '&amp;', '</c>', ']]');
  const run = fc.record({
    text: fc.string({ unit, maxLength: 4 }),
    spelling: fc.constantFrom(...Object.keys(SPELLINGS)),
  });
  const spell = ({ text, spelling }) => SPELLINGS[spelling](text);
  const PHONETIC = '<rPh sb="0" eb="1"><t>ア</t></rPh><phoneticPr fontId="1"/>';
  const text = fc
    .tuple(fc.array(run, { minLength: 1, maxLength: 3 }), fc.constantFrom('', PHONETIC))
    .map(([runs, phonetic]) => {
      const texts = runs.map((one) => `<t xml:space="preserve">${spell(one)}</t>`);
      const rich = texts.map((one) => `<r><rPr><b/></rPr>${one}</r>`).join('');
      const means = runs.map((one) => one.text).join('');
      return { xml: (runs.length > 1 ? rich : texts[0]) + phonetic, means };
    });
  const number = fc.oneof(
    fc.integer(),
    fc.nat(99),
    fc.double({ min: -1e300, max: 1e300, noNaN: true }),
  );
  const day = (days, year = 1899, month = 11, date = 30) =>
    new Date(Date.UTC(year, month, date + days)).toISOString().slice(0, 10);
  const serial = fc.integer({ min: 61, max: 60_000 });
  const cell = fc.oneof(
    text.map(({ xml, means }) => ({ head: ' t="s"', shared: xml, means })),
    text.map(({ xml, means }) => ({ head: ' t="inlineStr"', body: `<is>${xml}</is>`, means })),
    run.map((one) => ({
      head: ' t="str"',
      body: `<f>A1</f><v>${spell(one)}</v>`,
      means: one.text,
    })),
    fc
      .tuple(number, fc.constantFrom('', ' t="n"', ' s="1"'), fc.constantFrom('', '<f>A1&gt;1</f>'))
      .map(([value, head, formula]) => ({
        head,
        body: `${formula}<v>${value}</v>`,
        means: value + 0,
      })),
    fc.nat(99).map((id) => ({ head: ' s="2"', body: `<v>${id}</v>`, means: `00${id}`.slice(-3) })),
    fc.tuple(serial, fc.constantFrom(3, 4)).map(([days, style]) => ({
      head: ` s="${style}"`,
      body: `<v>${days}.25</v>`,
      means: day(days),
      in1904: day(days, 1904, 0, 1),
    })),
    serial.map((days) => ({
      head: ' s="3" t="d"',
      body: `<v>${day(days + 2000)}T06:00:00</v>`,
      means: day(days + 2000),
    })),
    fc.boolean().map((means) => ({ head: ' t="b"', body: `<v>${Number(means)}</v>`, means })),
    fc.constantFrom(
      { head: ' t="e"', body: '<f>1/0</f><v>#DIV/0!</v>', means: { error: '#DIV/0!' } },
      { head: '', body: '<f>2*3</f>', means: { error: '=2*3' } },
      { head: ' s="3"', body: '' },
      { head: ' s="3"' },
    ),
  );
  const placed = (item, more) =>
    fc.record({ gap: fc.nat(2), isNamed: fc.boolean(), item, ...more });
  const book = fc.record({
    lines: fc.array(placed(fc.array(placed(cell), { maxLength: 6 }), { isHidden: fc.boolean() }), {
      maxLength: 4,
    }),
    date1904: fc.boolean(),
    isPrefixed: fc.boolean(),
    isIndented: fc.boolean(),
    hasApostrophes: fc.boolean(),
    encoding: fc.constantFrom('utf8', 'utf8 with mark', 'utf16le', 'utf16be'),
  });

  function dresser({ isPrefixed, isIndented, hasApostrophes, encoding }) {
    const dressTag = (tag) => {
      if (/^<[!?]/.test(tag)) return tag;
      let dressed = hasApostrophes ? tag.replaceAll('"', "'") : tag;
      if (isPrefixed) dressed = dressed.replace(/^<\/?/, '$&x:').replace('xmlns=', 'xmlns:x=');
      const isBetween = isIndented && !/^<\/[tvf]>/.test(tag);
      return isBetween ? `\r\n  <!-- <c><v>9</v></c> -->${dressed.replace(' ', '\n\t')}` : dressed;
    };
    return (xml) => {
      const dressed = xml.replace(/<!\[CDATA\[[^]*?\]\]>(?=<\/[tv]>)|<[^>]*>/g, dressTag);
      if (encoding === 'utf8') return dressed;
      const bytes = Buffer.from(`\uFEFF${dressed}`, encoding.includes('16') ? 'utf16le' : 'utf8');
      return encoding === 'utf16be' ? bytes.swap16() : bytes;
    };
  }

  function build({ lines, date1904, ...dialect }) {
    const [rows, strings, hiddenRows] = [[], [], new Set()];
    let row = -1;
    const data = lines.map((line) => {
      row += 1 + line.gap;
      let column = -1;
      const cells = line.item.map(({ gap, isNamed, item }) => {
        column += 1 + gap * 13;
        const means = (date1904 && item.in1904) || item.means;
        if (`${means ?? ''}`.trim() !== '') (rows[row] ??= [])[column] = means;
        const body = item.shared
          ? `<v>${strings.push(`<si>${item.shared}</si>`) - 1}</v>`
          : item.body;
        const address = isNamed || gap ? ` r="${utils.encode_cell({ r: row, c: column })}"` : '';
        return `<c${address}${item.head}${body === undefined ? '/>' : `>${body}</c>`}`;
      });
      if (line.isHidden && rows[row]) hiddenRows.add(row);
      const head = `<row${line.isNamed || line.gap ? ` r="${row + 1}"` : ''} hidden="${Number(line.isHidden)}"`;
      return cells.length > 0 ? `${head}>${cells.join('')}</row>` : `${head}/>`;
    });
    const dress = dresser(dialect);
    return {
      parts: partsOf({ data: data.join(''), strings: strings.join(''), date1904, dress }),
      sheet: { name: 'R&D', rows, ...(hiddenRows.size > 0 && { hiddenRows }) },
    };
  }

  /** Hands each part over in chunks of one size, so that their borders fall everywhere. */
  const inChunks = (parts, size) => ({
    has: (path) => path in parts,
    checkRest: async () => {},
    async *stream(path) {
      const bytes = Buffer.from(parts[path]);
      const step = path.includes('rels') ? bytes.length : size;
      for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
    },
  });

  test('gives the cells that were meant, wherever the chunks end', async () => {
    await fc.assert(
      fc.asyncProperty(book, fc.integer({ min: 2, max: 41 }), async (one, size) => {
        const { parts, sheet } = build(one);
        expect(await read(parts)).toEqual([sheet]);
        expect(await readXlsx(inChunks(parts, size), 'xl/workbook.xml')).toEqual([sheet]);
      }),
      { seed: 1, numRuns: 100 },
    );
  }, 30_000);

  test('is refused when a sheet or its strings stop short', async () => {
    const path = fc.constantFrom('xl/sheet.xml', 'xl/strings.xml');
    await fc.assert(
      fc.asyncProperty(book, path, fc.nat(), async (one, cut, place) => {
        const { parts } = build({ ...one, encoding: 'utf8' });
        const whole = parts[cut];
        const start = whole.indexOf('xmlns');
        parts[cut] = whole.slice(0, start + (place % (whole.length - start)));
        await expect(readXlsx(inChunks(parts, 500), 'xl/workbook.xml')).rejects.toMatchObject(
          DAMAGED,
        );
      }),
      { seed: 1, numRuns: 100 },
    );
  }, 30_000);
});

test.each([
  ['<c><v>1,5</v></c>', { error: '#VALUE!' }],
  ['<c><v>1e999</v></c>', { error: '#VALUE!' }],
  ['<c><v> 1.5E+2 </v></c>', 150],
  ['<c><v>1<!-- -->0<![CDATA[0]]></v></c>', 100],
  ['<c><v> </v></c>', undefined],
  ['<c t="b"/>', undefined],
  ['<c t="d"><v>2023-01-05</v></c>', '2023-01-05'],
  ['<c t="d"><v>44931</v></c>', { error: '#VALUE!' }],
  ['<c t="str"><v>007</v></c>', '007'],
  ['<c t="inlineStr"><v>12</v></c>', '12'],
  ['<c><is><t>a_x000D_\nb</t></is></c>', 'a\nb'],
  ['<c note="a>b" r = "$a$1"><v>3</v><extLst><v>4</v></extLst></c >', 3],
])('reads %s', async (cell, expected) => {
  const [{ rows }] = await read(partsOf({ data: `<row>${cell}</row>` }));
  expect(rows[0]?.[0]).toEqual(expected);
});

test('takes merges, but no cell from outside the data', async () => {
  const tail =
    '<mergeCells><mergeCell ref="A1:B1"></mergeCell></mergeCells><row><c><v>9</v></c></row>';
  const data = '<row ht="0"><c><v>1</v></c><c/><c><v>2</v></c></row>';
  expect(await read(partsOf({ data, tail }))).toEqual([
    {
      name: 'R&D',
      rows: [[1, undefined, 2]],
      hiddenRows: new Set([0]),
      merges: [{ top: 0, left: 0, bottom: 0, right: 1 }],
    },
  ]);
});

test('leaves a binary workbook to SheetJS', async () => {
  const rows = [['Gélule', 0.5]];
  const book = utils.book_new(utils.aoa_to_sheet(rows), 'Sales');
  const bytes = write(book, { type: 'buffer', bookType: 'xlsb', compression: true });
  expect(await readSheets(bytes)).toEqual([{ name: 'Sales', rows }]);
});

describe('a damaged workbook', () => {
  const parts = partsOf({ data: '<row><c><v>1408</v></c></row>' });

  test.each([
    ['a string that is not there', '<row><c t="s"><v>0</v></c></row>'],
    ['two values in one place', '<row><c r="A1"><v>1</v></c><c r="A1"><v>2</v></c></row>'],
    ['an address that is none', '<row><c r="1A"><v>1</v></c></row>'],
    ['a row before the first', '<row r="0"><c><v>1</v></c></row>'],
    ['a cell left open', '<row><c><v>1</v></row>'],
    ['a document type', '<!DOCTYPE a [<!ENTITY b "1">]>'],
  ])('is refused for %s', async (_, data) => {
    await expect(read(partsOf({ data }))).rejects.toMatchObject(DAMAGED);
  });

  test.each([
    ['xl/sheet.xml', undefined],
    ['xl/sheet.xml', ''],
    ['xl/formats.xml', undefined],
  ])('is refused when %s is %p', async (path, content) => {
    await expect(read({ ...parts, [path]: content })).rejects.toMatchObject(DAMAGED);
  });

  test.each(['1408', '<Types'])('is refused for a changed byte in "%s"', async (text) => {
    const bytes = await zipOf(parts, false);
    bytes[bytes.indexOf(text) + 1] ^= 1;
    await expect(readSheets(bytes)).rejects.toMatchObject(DAMAGED);
  });

  test('is not unpacked past the size that it declares', async () => {
    const bytes = await zipOf({ ...parts, 'xl/sheet.xml': ' '.repeat(2_000_000) });
    bytes.writeUInt32LE(1000, bytes.lastIndexOf('PK\x01\x02') + 24);
    const zip = await OfficeZip.open(bytes);
    await expect(zip.stream('xl/sheet.xml').next()).rejects.toMatchObject(DAMAGED);
  });
});

test('stops at too many filled rows, before the sheet ends', async () => {
  const data = `${'<row><c><v>1</v></c></row>'.repeat(LIMITS.fileRows + 101)}<broken`;
  await expect(readSheets(await zipOf(partsOf({ data }), false))).rejects.toMatchObject({
    limit: 'rows',
  });
}, 30_000);
