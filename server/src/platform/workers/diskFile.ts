import { readSync } from 'node:fs';

/** An open file of the upload queue. Every thread of the process can read a descriptor. */
export interface DiskFile {
  name: string;
  size: number;
  descriptor: number;
}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

const onDisk = new WeakMap<object, DiskFile>();

function readBytes({ descriptor, size }: DiskFile): Buffer {
  const bytes = Buffer.allocUnsafeSlow(size);
  for (let done = 0; done < size;) {
    const count = readSync(descriptor, bytes, done, size - done, done);
    if (count === 0) throw new Error('A queued file is shorter than what was received');
    done += count;
  }
  return bytes;
}

/** The bytes are read at their first use, which for a task's input is in the worker. */
export function lazyBytes(file: DiskFile): NamedBytes {
  let bytes: Uint8Array | undefined;
  const lazy = {
    name: file.name,
    get bytes(): Uint8Array {
      return (bytes ??= readBytes(file));
    },
  };
  onDisk.set(lazy, file);
  return lazy;
}

/** Where a file stands in a task's input. */
export interface PlacedFile extends DiskFile {
  path: string[];
}

/** Lists and instances hold no files, and are passed by. */
function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** The input without its files, which cross to the worker as descriptors. */
export function takeFiles(input: unknown): { input: unknown; files: PlacedFile[] } {
  const files: PlacedFile[] = [];
  function take(value: unknown, path: string[]): unknown {
    if (!isRecord(value)) return value;
    const file = onDisk.get(value);
    if (file) return void files.push({ ...file, path });
    const before = files.length;
    const fields = Object.entries(value).map(([key, one]) => [key, take(one, [...path, key])]);
    return files.length > before ? Object.fromEntries(fields) : value;
  }
  return { input: take(input, []), files };
}

export function putFilesBack(input: unknown, files: PlacedFile[]): void {
  for (const { path, ...file } of files) {
    let holder = input as Record<string, unknown>;
    for (const key of path.slice(0, -1)) holder = holder[key] as Record<string, unknown>;
    holder[String(path.at(-1))] = {
      name: file.name,
      bytes: readBytes(file),
      readAgain: (): Promise<Buffer> => Promise.resolve(readBytes(file)),
    };
  }
}
