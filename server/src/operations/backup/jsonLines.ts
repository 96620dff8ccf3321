// Records as lines of JSON. A row's bytes pass in pieces, so a file never exists whole as text.
const BYTES_START = '{"base64":"';
const BYTES_END = '"}';
/** Base64 pieces join up only if each holds a multiple of three bytes. */
const PIECE_BYTES = 3 * 64 * 1024;
const CHUNK_LENGTH = 256 * 1024;

function* piecesOf(record: unknown): Generator<string> {
  if (!Array.isArray(record) || !record.some((value) => Buffer.isBuffer(value))) {
    yield `${JSON.stringify(record)}\n`;
    return;
  }
  for (const [index, value] of record.entries()) {
    yield index === 0 ? '[' : ',';
    if (!Buffer.isBuffer(value)) {
      yield JSON.stringify(value);
      continue;
    }
    yield BYTES_START;
    for (let start = 0; start < value.length; start += PIECE_BYTES) {
      yield value.toString('base64', start, start + PIECE_BYTES);
    }
    yield BYTES_END;
  }
  yield ']\n';
}

/** Joined into large chunks, since each chunk costs a trip to the compressor's thread. */
export async function* toLines(records: AsyncIterable<unknown>): AsyncGenerator<string> {
  let text = '';
  for await (const record of records) {
    for (const piece of piecesOf(record)) {
      text += piece;
      if (text.length < CHUNK_LENGTH) continue;
      yield text;
      text = '';
    }
  }
  yield text;
}

/** A line that arrives in parts. No text can hold `BYTES_START`, since JSON escapes its quotes. */
class Line {
  private text = '';
  /** What is decoded so far of the line's first value of bytes, its second, and so on. */
  private decoded: Buffer[][] = [];

  add(part: string): void {
    this.text += part;
    const values = this.text.split(BYTES_START).slice(1);
    const last = values.at(-1);
    if (last === undefined || last.includes('"')) return;
    const whole = last.length - (last.length % 4);
    (this.decoded[values.length - 1] ??= []).push(Buffer.from(last.slice(0, whole), 'base64'));
    this.text = this.text.slice(0, this.text.length - last.length) + last.slice(whole);
  }

  end(part: string): unknown {
    const [text, decoded] = [this.text + part, this.decoded];
    [this.text, this.decoded] = ['', []];
    const record: unknown = JSON.parse(text);
    if (!Array.isArray(record) || !text.includes(BYTES_START)) return record;
    return record.map((value: { base64?: unknown } | null) =>
      typeof value?.base64 === 'string'
        ? Buffer.concat([...(decoded.shift() ?? []), Buffer.from(value.base64, 'base64')])
        : value,
    );
  }
}

/** Not with readline, which splits at U+2028 too, and reads a thousand lines ahead. */
export async function* fromLines(chunks: AsyncIterable<string>): AsyncGenerator<unknown, void> {
  const line = new Line();
  for await (const chunk of chunks) {
    const parts = chunk.split('\n');
    const unfinished = parts.pop() ?? '';
    for (const part of parts) yield line.end(part);
    line.add(unfinished);
  }
}
