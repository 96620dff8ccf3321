import { crc32, createInflateRaw } from 'node:zlib';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { FileTooLarge, UnreadableFile } from './errors';

const WORKBOOK_PART = /^(xl[\\/]workbook\.(xml|bin)|content\.xml)$/i;

const DEFLATED = 8;
const CHUNK_BYTES = 512 * 1024;

/** yauzl inflates 16 kB at a time, and each piece costs a trip to another thread. */
async function unpack(zip: ZipFile, bytes: Buffer, entry: Entry): Promise<AsyncIterable<Buffer>> {
  if (entry.compressionMethod !== DEFLATED) return zip.openReadStreamPromise(entry);
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  return createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed);
}

async function checkEntries(zip: ZipFile, bytes: Buffer): Promise<void> {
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
  if (!entries.some(({ fileName }) => WORKBOOK_PART.test(fileName))) {
    throw new UnreadableFile('archive');
  }

  // The directory may understate sizes, so what counts is what really comes out.
  let realBytes = 0;
  for (const entry of entries) {
    let checksum = 0;
    for await (const chunk of await unpack(zip, bytes, entry)) {
      realBytes += chunk.length;
      if (realBytes > LIMITS.unzippedBytes) throw new FileTooLarge('unzipped');
      checksum = crc32(chunk, checksum);
    }
    if (checksum !== entry.crc32) throw new UnreadableFile('cut_off');
  }
}

/** Throws unless the zip is a whole workbook that unpacks within the limit. Keeps none of it. */
export async function checkZip(bytes: Buffer): Promise<void> {
  try {
    await checkEntries(await fromBufferPromise(bytes, { validateEntrySizes: false }), bytes);
  } catch (error) {
    if (error instanceof FileTooLarge || error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('cut_off');
  }
}
