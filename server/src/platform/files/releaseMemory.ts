import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MIB } from '@amc-portal/shared-sdk/contract';
import type { UploadedFile } from './storeFile';

const LARGE_BYTES = 16 * MIB;

let collectGarbage: (() => void) | undefined;

/**
 * Frees what the last step of work on a large file left behind. By itself, V8 lets a worker's
 * heap grow to four times what is in use, and an idle worker never collects.
 */
export function releaseMemory({ bytes }: UploadedFile): void {
  if (bytes.byteLength < LARGE_BYTES) return;
  if (!collectGarbage) {
    setFlagsFromString('--expose-gc');
    collectGarbage = runInNewContext('gc') as () => void;
  }
  collectGarbage();
}
