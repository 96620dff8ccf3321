import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { sheetRows, workbookFile } from '../../testing/testTemplates';
import { openPackage } from './openPackage';
import { patchSheet } from './patchSheet';
import { OfficeZip } from './zip';

test('keeps other columns and styles, and drops what would hide the new rows', () => {
  const sheet = (rows, merges) =>
    `<x:worksheet><x:cols><x:col min="1" max="1" style="7"/></x:cols><x:sheetData>${rows}</x:sheetData>${merges}</x:worksheet>`;
  const old = sheet(
    '<x:row ht="9"><x:c><x:v>1</x:v></x:c></x:row><x:row hidden="1"><x:c s="2"><x:v>2</x:v></x:c><x:c s="3"/><x:c><x:f>A2</x:f></x:c></x:row><x:row r="9"><x:c r="B9"><x:v>3</x:v></x:c></x:row>',
    '<x:mergeCells count="2"><x:mergeCell ref="A1:B1"/><x:mergeCell ref="A2:A9"/></x:mergeCells>',
  );

  expect(patchSheet(old, { sheet: '', firstRow: 1, rows: [[5, 6]], columns: [0, 1] })).toEqual({
    lostFormulas: false,
    xml: sheet(
      '<x:row r="1" ht="9"><x:c r="A1"><x:v>1</x:v></x:c></x:row><x:row r="2"><x:c r="A2" s="7"><x:v>5</x:v></x:c><x:c r="B2" s="3"><x:v>6</x:v></x:c><x:c r="C2"><x:f>A2</x:f></x:c></x:row>',
      '<x:mergeCells><x:mergeCell ref="A1:B1"/></x:mergeCells>',
    ),
  });
});

test('drops the chain of formulas once it would list one that is gone', async () => {
  const file = workbookFile({ Data: [['Packages'], [{ f: '1+1', v: 2 }]] });
  const parts = await (await OfficeZip.open(Buffer.from(await file.arrayBuffer()))).readAll();
  const zip = new ZipFile();
  for (const [path, part] of parts) {
    const xml = String(part)
      .replace('</Types>', '<Override PartName="/xl/calcChain.xml"/>$&')
      .replace(
        /(?=<Relationship [^>]*styles)/,
        '<Relationship Type="x/calcChain" Target="calcChain.xml"/>',
      );
    zip.addBuffer(Buffer.from(xml), path);
  }
  zip.addBuffer(Buffer.from('<calcChain><c r="A2" i="1"/></calcChain>'), 'xl/calcChain.xml');
  zip.end();
  const opened = await openPackage(await buffer(zip.outputStream), 1e6);

  const bytes = Buffer.from(await opened.fill([{ sheet: 'Data', firstRow: 1, rows: [[7]] }]));

  expect(sheetRows(bytes, 'Data')).toEqual([['Packages'], [7]]);
  const filled = await (await OfficeZip.open(bytes)).readAll();
  expect([...filled].join()).not.toMatch(/calcChain/i);
});
