import { existsSync } from 'node:fs';
import path from 'node:path';
import { assertApiFits, CHECKOUT_API, type Api } from './assertApiFits';
import { readLive, readRelease, releaseFile, writeLive } from './moduleFolder';

/** Makes `folder` serve the release before its present one. It needs no build, and deletes nothing. */
export function rollback(moduleDir: string, folder: string, api: Api = CHECKOUT_API): string {
  const name = path.basename(moduleDir);
  const live = readLive(folder, name);
  if (!live) throw new Error(`${folder} holds no release of ${name}.`);
  const present = `${name} ${live.descriptor.version}`;
  const version = live.earlier.at(-1);
  if (!version) throw new Error(`${folder} has no release before ${present} to roll back to.`);

  const lacks = (file: string): Error =>
    new Error(`Version ${version} needs ${file}, which is gone. ${present} stays live.`);
  const earlier = readRelease(folder, version);
  if (!earlier) throw lacks(releaseFile(folder, version));
  assertApiFits(earlier.descriptor, api);
  const missing = earlier.files.find((file) => !existsSync(path.join(folder, file)));
  if (missing) throw lacks(path.join(folder, missing));

  writeLive(folder, { descriptor: earlier.descriptor, earlier: live.earlier.slice(0, -1) });
  return `Rolled ${present} back to ${version} in ${folder}.`;
}
