import { UnreadableFile } from './errors';

const SAMPLE_LENGTH = 4096;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, Latin letters give it away: every other byte is 0.
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length,
  );
  if (Math.abs(even - odd) < sample.length / 4) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const body = bytes.subarray(hasUtf8Mark ? 3 : 0);
    // Without `stream`, Node 20 decodes Latin-1, which lacks € and ’.
    return new TextDecoder('windows-1252').decode(body, { stream: true });
  }
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.replace(/[\P{Cc}\s]/gu, '').length;
  return controls > 2 && controls > sample.length / 50;
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` as its only line ending. */
export function decodeText(bytes: Uint8Array): string {
  // Byte-order marks also turn up mid-file, where files were joined; DOS ends a file with Ctrl-Z.
  const text = decode(bytes)
    .replace(/\0|\uFEFF/g, '')
    .replaceAll('\x1a', '');
  if (text.trim() === '') throw new UnreadableFile('empty');
  if (isBinary(text)) throw new UnreadableFile('binary');
  if (/^\s*<(?:\?xml|!doctype|html|table|meta|head)/i.test(text.slice(0, SAMPLE_LENGTH))) {
    throw new UnreadableFile('markup');
  }
  return text.replace(/\r\n?/g, '\n');
}
