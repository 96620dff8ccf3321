import { Readable } from 'node:stream';
import fc from 'fast-check';
import { fromLines, toLines } from './jsonLines';

/** Format 1, written whole. */
const plainLine = (row) =>
  `${JSON.stringify(row.map((one) => (Buffer.isBuffer(one) ? { base64: one.toString('base64') } : one)))}\n`;

async function expectFormat(rows, chunkLength) {
  const text = rows.map(plainLine).join('');
  const written = await Readable.from(toLines(Readable.from(rows))).toArray();
  expect(written.join('') === text).toBe(true);

  const chunks = text.match(new RegExp(`.{1,${chunkLength}}`, 'gs')) ?? [];
  const read = await Readable.from(fromLines(Readable.from(chunks))).toArray();
  expect(read.map(plainLine).join('') === text).toBe(true);
  expect(read.flat().map(Buffer.isBuffer)).toEqual(rows.flat().map(Buffer.isBuffer));
}

test('writes and reads any rows as plain JSON does, wherever a chunk ends', async () => {
  const value = fc.oneof(
    fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes)),
    fc.constantFrom(null, 1.5, '', '{', 'base64', '{"base64":"QUJD', 'نص\u2028\n'),
  );
  const rows = fc.array(fc.array(value, { maxLength: 6 }), { maxLength: 4 });
  await fc.assert(fc.asyncProperty(rows, fc.integer({ min: 1, max: 50 }), expectFormat), {
    seed: 1,
    numRuns: 300,
  });
});

test('passes files that are larger than a chunk', async () => {
  const file = (length) => Buffer.alloc(length, 'seven b');
  await expectFormat([[1, file(600_001), 'between', file(2), file(400_000)], [file(0)]], 65_537);
});
