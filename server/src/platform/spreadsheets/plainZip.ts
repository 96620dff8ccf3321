export interface PlainEntry {
  name: Buffer;
  size: number;
  crc32: number;
}

const FILE_HEADER = { signature: 0x04034b50, length: 30, checksumAt: 14 };
const DIRECTORY_HEADER = { signature: 0x02014b50, length: 46, checksumAt: 16, offsetAt: 42 };
const END = { signature: 0x06054b50, length: 22 };

function writeHeader(zip: Buffer, at: number, kind: typeof FILE_HEADER, entry: PlainEntry): number {
  const checksumAt = at + kind.checksumAt;
  zip.writeUInt32LE(kind.signature, at);
  zip.writeUInt32LE(entry.crc32, checksumAt);
  zip.writeUInt32LE(entry.size, checksumAt + 4);
  zip.writeUInt32LE(entry.size, checksumAt + 8);
  zip.writeUInt16LE(entry.name.length, checksumAt + 12);
  return at + kind.length + entry.name.copy(zip, at + kind.length);
}

/**
 * A zip without compression, with a blank slot for the content of each entry. Zip libraries would
 * copy every part and compute its checksum again, which is the work that this saves.
 */
export function layOutPlainZip(entries: readonly PlainEntry[]): { zip: Buffer; slots: Buffer[] } {
  const sum = (bytesOf: (entry: PlainEntry) => number): number =>
    entries.reduce((total, entry) => total + bytesOf(entry), 0);
  const directoryAt = sum(({ name, size }) => FILE_HEADER.length + name.length + size);
  const directoryBytes = sum(({ name }) => DIRECTORY_HEADER.length + name.length);
  const zip = Buffer.alloc(directoryAt + directoryBytes + END.length);

  let [fileAt, listAt] = [0, directoryAt];
  const slots = entries.map((entry) => {
    zip.writeUInt32LE(fileAt, listAt + DIRECTORY_HEADER.offsetAt);
    listAt = writeHeader(zip, listAt, DIRECTORY_HEADER, entry);
    const contentAt = writeHeader(zip, fileAt, FILE_HEADER, entry);
    fileAt = contentAt + entry.size;
    return zip.subarray(contentAt, fileAt);
  });

  zip.writeUInt32LE(END.signature, listAt);
  zip.writeUInt16LE(entries.length, listAt + 8);
  zip.writeUInt16LE(entries.length, listAt + 10);
  zip.writeUInt32LE(directoryBytes, listAt + 12);
  zip.writeUInt32LE(directoryAt, listAt + 16);
  return { zip, slots };
}
