import { buffer } from 'node:stream/consumers';
import { crc32, createInflateRaw } from 'node:zlib';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { ZipFile as ZipWriter } from 'yazl';
import { FileTooLarge, UnreadableFile } from './errors';

const OFFICE_PARTS = ['[content_types].xml', 'content.xml'];
const DEFLATED = 8;
const CHUNK_BYTES = 256 * 1024;

/** An office file, whose parts are unpacked when asked for. Their paths are in lower case. */
export class OfficeZip {
  private readonly checked = new Set<string>();

  private constructor(
    private readonly bytes: Buffer,
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  /** Throws unless it is an office file that unpacks within the limit. */
  static async open(bytes: Buffer, maxBytes: number = LIMITS.unzippedBytes): Promise<OfficeZip> {
    const all: Entry[] = [];
    let zip: ZipFile;
    try {
      zip = await fromBufferPromise(bytes);
      for await (const entry of zip.eachEntry()) all.push(entry);
    } catch {
      throw new UnreadableFile('cut_off');
    }
    if (all.some((entry) => entry.isEncrypted() || entry.fileName === 'encrypted-package')) {
      throw new UnreadableFile('encrypted');
    }
    const size = all.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    if (size > maxBytes) throw new FileTooLarge('unzipped');
    const files = all.filter(({ fileName }) => !fileName.endsWith('/'));
    const entries = new Map(files.map((entry) => [entry.fileName.toLowerCase(), entry]));
    if (!OFFICE_PARTS.some((path) => entries.has(path))) throw new UnreadableFile('archive');
    return new OfficeZip(bytes, zip, entries);
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  /** Throws if the part is missing, and at the latest after its last chunk if it is damaged. */
  async *stream(path: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(path);
    if (!entry) throw new UnreadableFile('cut_off');
    let [size, checksum] = [0, 0];
    try {
      for await (const chunk of await this.unpack(entry)) {
        size += chunk.length;
        // The limit was checked against the declared size, which may be a lie.
        if (size > entry.uncompressedSize) break;
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch {
      throw new UnreadableFile('cut_off');
    }
    if (size !== entry.uncompressedSize || checksum !== entry.crc32) {
      throw new UnreadableFile('cut_off');
    }
    this.checked.add(path);
  }

  async read(path: string): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.stream(path)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  async readAll(): Promise<Map<string, Buffer>> {
    const parts = new Map<string, Buffer>();
    for (const path of this.entries.keys()) parts.set(path, await this.read(path));
    return parts;
  }

  /** Throws if a part that nobody has read is damaged. */
  async checkRest(): Promise<void> {
    for (const path of this.entries.keys()) {
      const chunks = this.stream(path);
      while (!this.checked.has(path)) await chunks.next();
    }
  }

  /** A zip of these parts, named and ordered as in this one. */
  repack(parts: ReadonlyMap<string, Buffer>, options?: { compress: boolean }): Promise<Buffer> {
    const zip = new ZipWriter();
    for (const [path, { fileName }] of this.entries) {
      const part = parts.get(path);
      if (part) zip.addBuffer(part, fileName, options);
    }
    zip.end();
    return buffer(zip.outputStream);
  }

  /** yauzl inflates 16 kB at a time, and each piece costs a trip to another thread. */
  private async unpack(entry: Entry): Promise<AsyncIterable<Buffer>> {
    if (entry.compressionMethod !== DEFLATED) return this.zip.openReadStreamPromise(entry);
    const { fileDataStart } = await this.zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = this.bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    return createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed);
  }
}
