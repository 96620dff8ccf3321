// A backup is a first line, gzipped lines of JSON, and the SHA-256 of both.
import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { newerRelease, StartupError } from '../../platform';
import { fromLines, toLines } from './jsonLines';

const NAME = 'AMC Portal backup, format ';
const FIRST_LINE = Buffer.from(`${NAME}1\n`);
const CHECKSUM_BYTES = 32;
const CHUNK_BYTES = 256 * 1024;

export function assertFreeName(file: string): void {
  if (existsSync(file)) {
    throw new StartupError(`${file} exists already, and is left as it is. Choose another name.`);
  }
}

async function* sealed(compressed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256').update(FIRST_LINE);
  yield FIRST_LINE;
  for await (const chunk of compressed) {
    hash.update(chunk);
    yield chunk;
  }
  yield hash.digest();
}

/** Makes a rename outlast a power cut. Windows and some network disks cannot, and need not fail. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** The file gets its name only once it is whole and on disk. */
export async function writeBackupFile(
  file: string,
  records: AsyncIterable<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  const unfinished = `${file}.${randomBytes(4).toString('hex')}.unfinished`;
  const output = (await open(unfinished, 'wx', 0o600)).createWriteStream({ flush: true });
  try {
    const gzip = createGzip({ chunkSize: CHUNK_BYTES });
    await pipeline(toLines(records), gzip, sealed, output, { signal });
    assertFreeName(file);
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error;
  }
  await syncFolder(dirname(file));
}

export function damaged(file: string, cause: string): StartupError {
  return new StartupError(`${file} is damaged: ${cause}. Nothing was restored. Use another copy.`);
}

/** Reads the whole file, and refuses it unless each byte is as it was written. */
export async function verifyBackupFile(file: string): Promise<void> {
  const found = await stat(file);
  const start =
    found.isFile() && (await buffer(createReadStream(file, { end: FIRST_LINE.length - 1 })));
  if (!start || !start.toString().startsWith(NAME)) {
    throw new StartupError(`${file} is not a backup of AMC Portal. Nothing was restored.`);
  }
  const bodyEnd = Math.max(found.size - CHECKSUM_BYTES, 1);
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { end: bodyEnd - 1 })) hash.update(chunk);
  if (!hash.digest().equals(await buffer(createReadStream(file, { start: bodyEnd })))) {
    throw damaged(file, 'it was cut short or changed after it was written');
  }
  if (!start.equals(FIRST_LINE)) throw newerRelease('backup');
}

/** The records of a file that has been verified. */
export async function* readBackupFile(file: string): AsyncGenerator<unknown, void> {
  const end = (await stat(file)).size - CHECKSUM_BYTES - 1;
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure on the way reaches the loop below, through `gunzip`.
  pipeline(createReadStream(file, { start: FIRST_LINE.length, end }), gunzip).catch(() => null);
  yield* fromLines(gunzip.setEncoding('utf8'));
}
