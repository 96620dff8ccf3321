import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Replaces a file in one step, so that neither a browser nor a crash meets half of it. */
export function writeWhole(file: string, content: Buffer | string): void {
  const part = `${file}.${process.pid}.part`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(part, content, { flush: true });
  renameSync(part, file);
}
