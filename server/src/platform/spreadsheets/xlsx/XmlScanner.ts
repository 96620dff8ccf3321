import { UnreadableFile } from '../errors';

// XML libraries need 3 to 9 s merely to tokenize a sheet of 500,000 rows. This makes no string or
// object that is not asked for.

/** Names come without their prefix. What `xml` tells holds only during the call. */
export interface XmlVisitor {
  open(name: string, xml: XmlScanner): void;
  text?(xml: XmlScanner): void;
  close?(name: string): void;
}

export type BytesReader<Value> = (bytes: Buffer, start: number, end: number) => Value;

const [SPACE, BANG, QUOTE, APOSTROPHE, SLASH, ZERO] = [32, 33, 34, 39, 47, 48];
const [COLON, LESS, EQUALS, GREATER, QUESTION] = [58, 60, 61, 62, 63];
/** In place of a position: the rest is in the next chunk. */
const UNFINISHED = -1;
const MAX_TOKEN_BYTES = 16 * 1024 * 1024;
const MAX_DEPTH = 100;
const CDATA = '<![CDATA[';
const ENTITY = /&(?:(lt|gt|amp|quot|apos)|#(\d+|x[\da-f]+));/gi;
const NAMED: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
/** The words that fill a sheet. */
const COMMON_WORDS = ['row', 'is', 'si', 'str', 'inlineStr'];

function damaged(): never {
  throw new UnreadableFile('cut_off');
}

function spells(word: string, bytes: Buffer, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = start; at < end; at += 1) {
    if (bytes[at] !== word.charCodeAt(at - start)) return false;
  }
  return true;
}

function decode(bytes: Buffer, start: number, end: number): string {
  if (end - start === 1) return String.fromCharCode(bytes[start] as number);
  for (const word of COMMON_WORDS) if (spells(word, bytes, start, end)) return word;
  return bytes.toString('utf8', start, end);
}

function unescape(bytes: Buffer, start: number, end: number): string {
  const text = decode(bytes, start, end);
  if (text.length < 4 || !text.includes('&')) return text;
  return text.replace(ENTITY, (entity, name?: string, code?: string) => {
    if (name) return NAMED[name] ?? entity;
    const point = Number(`0${code}`);
    return point <= 0x10ffff ? String.fromCodePoint(point) : entity;
  });
}

/** The text, or the whole number that is written just so. */
export function textOrInteger(bytes: Buffer, start: number, end: number): string | number {
  const length = end - start;
  if (length === 0 || length > 9 || (length > 1 && bytes[start] === ZERO)) {
    return unescape(bytes, start, end);
  }
  let number = 0;
  for (let at = start; at < end; at += 1) {
    const digit = (bytes[at] as number) - ZERO;
    if (digit < 0 || digit > 9) return unescape(bytes, start, end);
    number = number * 10 + digit;
  }
  return number;
}

/** Walks UTF-8 XML that comes in chunks. Throws if it is ill-formed or cut off. */
export class XmlScanner {
  /** Serves chunk after chunk, since each new buffer brings the next full collection nearer. */
  private room = Buffer.alloc(0);
  private bytes = this.room;
  private readonly openNames: string[] = [];
  private skippedFrom = MAX_DEPTH;
  /** Four for each attribute: where its name and its value start and end. */
  private readonly spans: number[] = [];
  private spanCount = 0;
  private textStart = 0;
  private textEnd = 0;
  private isCdata = false;

  constructor(private readonly visitor: XmlVisitor) {}

  write(chunk: Buffer): void {
    if (this.bytes.length > MAX_TOKEN_BYTES) damaged();
    const size = this.bytes.length + chunk.length;
    if (size > this.room.length) this.room = Buffer.alloc(2 * size);
    chunk.copy(this.room, this.bytes.copy(this.room));
    this.bytes = this.room.subarray(0, size);
    this.bytes = this.bytes.subarray(this.scan(this.bytes));
  }

  end(): void {
    if (this.openNames.length > 0 || this.bytes.includes(LESS)) damaged();
  }

  /** Passes over what the element just opened holds, and over its end. */
  skip(): void {
    this.skippedFrom = this.openNames.length - 1;
  }

  attribute(name: string): string | undefined {
    return this.readAttribute(name, unescape);
  }

  readAttribute<Value>(name: string, read: BytesReader<Value>): Value | undefined {
    const { bytes, spans } = this;
    for (let at = 0; at < this.spanCount; at += 4) {
      if (spells(name, bytes, spans[at] as number, spans[at + 1] as number)) {
        return read(bytes, spans[at + 2] as number, spans[at + 3] as number);
      }
    }
    return undefined;
  }

  attributeNames(): string[] {
    const { bytes, spans } = this;
    return Array.from({ length: this.spanCount / 4 }, (_, index) =>
      bytes.toString('utf8', spans[index * 4], spans[index * 4 + 1]),
    );
  }

  text(): string {
    return (this.isCdata ? decode : unescape)(this.bytes, this.textStart, this.textEnd);
  }

  textOrInteger(): string | number {
    return this.isCdata ? this.text() : textOrInteger(this.bytes, this.textStart, this.textEnd);
  }

  /** Gives the start of the first text or tag that is not whole yet. */
  private scan(bytes: Buffer): number {
    const { length } = bytes;
    for (let start = 0; ;) {
      let at = start;
      while (at < length && bytes[at] !== LESS) at += 1;
      if (at + 1 >= length) return start;
      if (at > start) this.visitText(start, at, false);
      const kind = bytes[at + 1];
      if (kind === SLASH) start = this.scanEndTag(bytes, at + 2);
      else if (kind === BANG || kind === QUESTION) start = this.scanSection(bytes, at);
      else start = this.scanStartTag(bytes, at + 1);
      if (start === UNFINISHED) return at;
    }
  }

  private scanStartTag(bytes: Buffer, start: number): number {
    const { length } = bytes;
    const { spans } = this;
    let nameStart = start;
    let at = start;
    for (; at < length; at += 1) {
      const byte = bytes[at] as number;
      if (byte <= SPACE || byte === GREATER || byte === SLASH) break;
      if (byte === COLON) nameStart = at + 1;
    }
    const nameEnd = at;
    let count = 0;
    for (;;) {
      while (at < length && (bytes[at] as number) <= SPACE) at += 1;
      if (at >= length) return UNFINISHED;
      if (bytes[at] === GREATER || bytes[at] === SLASH) break;
      spans[count] = at;
      for (; at < length && bytes[at] !== EQUALS && (bytes[at] as number) > SPACE; at += 1) {
        if (bytes[at] === GREATER) damaged();
      }
      spans[count + 1] = at;
      while (at < length && (bytes[at] === EQUALS || (bytes[at] as number) <= SPACE)) at += 1;
      if (at >= length) return UNFINISHED;
      const quote = bytes[at];
      if (quote !== QUOTE && quote !== APOSTROPHE) damaged();
      spans[count + 2] = at += 1;
      while (at < length && bytes[at] !== quote) at += 1;
      spans[count + 3] = at;
      at += 1;
      count += 4;
    }
    const isEmpty = bytes[at] === SLASH;
    if (isEmpty && (at += 1) >= length) return UNFINISHED;
    if (bytes[at] !== GREATER || nameEnd === nameStart) damaged();

    const name = decode(bytes, nameStart, nameEnd);
    const depth = this.openNames.push(name);
    if (depth > MAX_DEPTH) damaged();
    this.spanCount = count;
    if (depth <= this.skippedFrom) this.visitor.open(name, this);
    if (isEmpty) this.close(name);
    return at + 1;
  }

  private scanEndTag(bytes: Buffer, start: number): number {
    const { length } = bytes;
    let nameStart = start;
    let at = start;
    for (; at < length && bytes[at] !== GREATER; at += 1) {
      if (bytes[at] === COLON) nameStart = at + 1;
    }
    if (at >= length) return UNFINISHED;
    let nameEnd = at;
    while ((bytes[nameEnd - 1] as number) <= SPACE) nameEnd -= 1;
    this.close(decode(bytes, nameStart, nameEnd));
    return at + 1;
  }

  /** CDATA, a comment or an instruction. The format forbids a document type, and so its entities. */
  private scanSection(bytes: Buffer, start: number): number {
    const head = bytes.toString('latin1', start, start + CDATA.length);
    const [opening, closing] =
      head[1] === '?' ? ['<?', '?>'] : head[2] === '-' ? ['<!--', '-->'] : [CDATA, ']]>'];
    if (head.length < opening.length) return UNFINISHED;
    if (!head.startsWith(opening)) damaged();
    const end = bytes.indexOf(closing, start + opening.length);
    if (end < 0) return UNFINISHED;
    if (opening === CDATA) this.visitText(start + opening.length, end, true);
    return end + closing.length;
  }

  private visitText(start: number, end: number, isCdata: boolean): void {
    if (this.openNames.length > this.skippedFrom) return;
    this.textStart = start;
    this.textEnd = end;
    this.isCdata = isCdata;
    this.visitor.text?.(this);
  }

  private close(name: string): void {
    if (this.openNames.pop() !== name) damaged();
    const depth = this.openNames.length;
    if (depth < this.skippedFrom) this.visitor.close?.(name);
    else if (depth === this.skippedFrom) this.skippedFrom = MAX_DEPTH;
  }
}
