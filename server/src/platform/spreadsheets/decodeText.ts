import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { UnknownEncoding, UnreadableFile } from './errors';

const SAMPLE_LENGTH = 4096;
const LEAD_LENGTH = 256;
/** Labels have too few accents to tell more encodings apart: French would pass for Czech. */
const CANDIDATES = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1256'];
const DECLARATION = /^\s*<[^]*\b(?:charset|encoding)\s*=/i;
/** iconv-lite also knows these, which are no character sets. */
const BYTE_NOTATION = /base.?64|hex/i;

export function checkEncoding(name: string): void {
  if (BYTE_NOTATION.test(name) || !iconv.encodingExists(name)) throw new UnknownEncoding(name);
}

function detectEncoding(bytes: Buffer): string {
  const isDeclared = DECLARATION.test(bytes.toString('latin1', 0, SAMPLE_LENGTH));
  // The library weighs letters only at the start of what it gets, and plain ASCII tells it nothing.
  const telling = isDeclared ? 0 : bytes.findIndex((byte) => byte === 0 || byte > 0x7f);
  const start = telling < 0 ? bytes.length : Math.max(telling - LEAD_LENGTH, 0);
  const { encoding } = chardet.detect(bytes.subarray(start), {
    maxBytes: bytes.length + 1,
    includeEncodings: isDeclared ? null : CANDIDATES,
    preferSuperset: true,
  });
  return (encoding ?? 'utf-8').toLowerCase().replace(/-sig$/, '').replace('16-', '16');
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.replace(/[\P{Cc}\s]/gu, '').length;
  return controls > 2 && controls > sample.length / 50;
}

/** The text of a file, with `\n` as its only line ending. */
export function decodeText(
  bytes: Buffer,
  chosen?: string | null,
): { text: string; encoding: string } {
  const encoding = chosen || detectEncoding(bytes);
  checkEncoding(encoding);
  // Byte-order marks also turn up mid-file, where files were joined; DOS ends a file with Ctrl-Z.
  const text = iconv
    .decode(bytes, encoding)
    .replace(/\0|\uFEFF/g, '')
    .replaceAll('\x1a', '');
  if (text.trim() === '') throw new UnreadableFile('empty');
  if (isBinary(text)) throw new UnreadableFile('binary');
  return { text: text.replace(/\r\n?/g, '\n'), encoding };
}
