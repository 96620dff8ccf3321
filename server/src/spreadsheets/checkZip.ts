import { crc32 } from 'node:zlib';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { FileTooLarge, UnreadableFile } from './errors';

const WORKBOOK_PART = /^(xl[\\/]workbook\.(xml|bin)|content\.xml)$/i;

async function checkEntries(zip: ZipFile): Promise<void> {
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
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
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
    await checkEntries(await fromBufferPromise(bytes, { validateEntrySizes: false }));
  } catch (error) {
    if (error instanceof FileTooLarge || error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('cut_off');
  }
}
