import { text } from 'node:stream/consumers';
import { guardFormulas, unguardFormulas } from '@amc-portal/shared-sdk/contract';
import fc from 'fast-check';
import { readCsv } from '../spreadsheets/readCsv';
import { writeSheets } from '../spreadsheets/writeSheets';
import { csvDownload } from './csv';

const NAMES = [
  ...['x;=1+1;', 'x,=1+1,', 'x\t=1+1\t', 'x|=1+1|', 'x\n=1+1\n', 'x\r=1+1', 'x;"=1+1"', 'x; +1+1'],
  ...['x =1+1 ', 'x;-1+1', 'x;@SUM(1)', '＝1+1', 'x;＋1', 'x;－1', 'x;＠A', '\t=1', '\u200B=1'],
  ...["x;'=1", '="007"'],
];
const WRITERS = {
  'a table': (name) => text(csvDownload('a.csv', ['A', 'B'], [[['a', name]]]).content as never),
  'a marked file': async (name) => {
    const rows = [
      ['A', 'B'],
      ['a', name],
    ];
    return Buffer.from(writeSheets([{ name: null, rows, separator: ';' }]).bytes).toString();
  },
};

test.each(Object.entries(WRITERS))('%s has no formula, wherever it is split', async (_, write) => {
  for (const name of NAMES) {
    const csv = await write(name);
    const cells = csv.split(/[,;|\t\r\n]/).map((cell) => cell.replace(/["\s\u200B]/g, ''));
    expect([name, cells.filter((cell) => /^[=+\-@＝＋－＠]/.test(cell))]).toEqual([name, []]);
    expect(csv).not.toContain(' =');
    expect(readCsv(csv.replace('\uFEFF', '').replaceAll('\r\n', '\n'), []).rows[1]).toEqual([
      'a',
      name,
    ]);
  }
});

test('any text comes back as it was', () => {
  const texts = fc.string({ unit: fc.constantFrom(...`=+-@＝'",;| \t\n\ra1`) });
  fc.assert(
    fc.property(texts, (one) => unguardFormulas(guardFormulas(one)) === one),
    { numRuns: 2000 },
  );
});

test.each(['Amoxicillin + clavulanic acid', 'a@example.org', 'Co-trimoxazole, 1 UD = 1 tablet'])(
  '%s is left alone',
  (name) => expect(guardFormulas(name)).toBe(name),
);
