import { TextDecoder } from 'node:util';
import type { OfficeZip } from '../zip';
import { XmlScanner, type XmlVisitor } from './XmlScanner';

/** UTF-16 by a part's first bytes: a byte-order mark, or `<`. */
const WIDE_ENCODINGS: Record<string, 'utf-16le' | 'utf-16be' | undefined> = {
  fffe: 'utf-16le',
  '3c00': 'utf-16le',
  feff: 'utf-16be',
  '003c': 'utf-16be',
};

/** Walks a part as it is unpacked. The format allows UTF-8 and UTF-16. */
export async function scanPart(zip: OfficeZip, path: string, visitor: XmlVisitor): Promise<void> {
  const scanner = new XmlScanner(visitor);
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of zip.stream(path)) {
    if (decoder === undefined) {
      const encoding = WIDE_ENCODINGS[chunk.toString('hex', 0, 2)];
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    scanner.write(decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk);
  }
  scanner.end();
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** `_x000D_` is the format's own escape, for characters that XML would lose. */
export function unescapeText(text: string): string {
  const plain = text.includes('_x')
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      )
    : text;
  return plain.includes('\r') ? plain.replaceAll('\r\n', '\n') : plain;
}
