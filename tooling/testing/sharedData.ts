/// <reference types="jest" />
import { existsSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '../system/repoRoot';

const SHARED_DIR = path.resolve(repoRoot, '../shared');

/** A path inside `../shared`, the optional folder of WHO's files beside the repository. */
export function sharedPath(relative: string): string {
  return path.join(SHARED_DIR, relative);
}

export const hasSharedData: boolean = existsSync(sharedPath('data'));

/** Jest's `describe`, or one skipped test that gives the reason. The body may read files freely. */
export function describeWithShared(name: string, body: () => void): void {
  describe(name, () => {
    if (hasSharedData) body();
    else test.skip('needs ../shared/data, which is absent', () => undefined);
  });
}
