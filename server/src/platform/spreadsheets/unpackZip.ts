import { crc32, createInflateRaw } from 'node:zlib';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { FileTooLarge, UnreadableFile } from './errors';
import { layOutPlainZip } from './plainZip';

export interface Unpacked {
  /** The same zip without compression, so that the parser need not inflate it again. */
  zip: Buffer;
  /** Views into `zip`, by their paths in lower case. */
  parts: Map<string, Buffer>;
}

const OFFICE_PART = /^(\[Content_Types\]|content)\.xml$/i;

const DEFLATED = 8;
const CHUNK_BYTES = 512 * 1024;

/** yauzl inflates 16 kB at a time, and each piece costs a trip to another thread. */
async function unpack(zip: ZipFile, bytes: Buffer, entry: Entry): Promise<AsyncIterable<Buffer>> {
  if (entry.compressionMethod !== DEFLATED) return zip.openReadStreamPromise(entry);
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  return createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed);
}

async function listEntries(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  let declaredBytes = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new UnreadableFile('encrypted');
    declaredBytes += entry.uncompressedSize;
    if (declaredBytes > LIMITS.unzippedBytes) throw new FileTooLarge('unzipped');
    entries.push(entry);
  }
  if (entries.some(({ fileName }) => fileName === 'encrypted-package')) {
    throw new UnreadableFile('encrypted');
  }
  if (!entries.some(({ fileName }) => OFFICE_PART.test(fileName))) {
    throw new UnreadableFile('archive');
  }
  return entries;
}

async function unpackEntries(packed: ZipFile, bytes: Buffer): Promise<Unpacked> {
  const entries = await listEntries(packed);
  const { zip, slots } = layOutPlainZip(
    entries.map(({ fileNameRaw, uncompressedSize, crc32 }) => ({
      name: fileNameRaw,
      size: uncompressedSize,
      crc32,
    })),
  );

  // The directory may understate sizes, so what counts is what really comes out.
  let realBytes = 0;
  const parts = new Map<string, Buffer>();
  for (const [index, entry] of entries.entries()) {
    const slot = slots[index] as Buffer;
    let size = 0;
    for await (const chunk of await unpack(packed, bytes, entry)) {
      if (size < slot.length) chunk.copy(slot, size);
      size += chunk.length;
      if (realBytes + size > LIMITS.unzippedBytes) throw new FileTooLarge('unzipped');
    }
    if (size !== slot.length || crc32(slot) !== entry.crc32) throw new UnreadableFile('cut_off');
    realBytes += size;
    parts.set(entry.fileName.toLowerCase(), slot);
  }
  return { zip, parts };
}

/** Throws unless it is a whole office file that unpacks within the limit. */
export async function unpackZip(bytes: Buffer): Promise<Unpacked> {
  try {
    return await unpackEntries(
      await fromBufferPromise(bytes, { validateEntrySizes: false }),
      bytes,
    );
  } catch (error) {
    if (error instanceof FileTooLarge || error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('cut_off');
  }
}
