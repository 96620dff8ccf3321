import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { assertApiFits, CHECKOUT_API, type Api } from './assertApiFits';
import { filesIn, keepRelease, readLive, readRelease, writeLive, type Live } from './moduleFolder';
import { readBuild } from './readBuild';
import { writeWhole } from './writeWhole';

function copyIfChanged(source: string, target: string): void {
  const content = readFileSync(source);
  if (!existsSync(target) || !content.equals(readFileSync(target))) writeWhole(target, content);
}

/** A build that was copied there by hand has no record, and a rollback needs one. */
function adopt(folder: string, { descriptor }: Live): void {
  const files = filesIn(folder).filter((file) => /^assets\/.*(?<!\.part)$/.test(file));
  keepRelease(folder, { descriptor, files });
}

/** Publishes a module's dist/ to `folder`. Browsers see no change until the last write. */
export function release(moduleDir: string, folder: string, api: Api = CHECKOUT_API): string {
  const dist = path.join(moduleDir, 'dist');
  if (`${folder}${path.sep}`.startsWith(`${dist}${path.sep}`)) {
    throw new Error(`Each build empties ${dist}. Release to a folder outside it.`);
  }
  const build = readBuild(moduleDir);
  const { descriptor } = build;
  assertApiFits(descriptor, api);
  const { name, version } = descriptor;
  const live = readLive(folder, name);
  const isLive = live?.descriptor.version === version;

  // The descriptor names the entry by its hash, and the entry names every other file by theirs.
  const namesake = isLive ? live : readRelease(folder, version);
  if (namesake && !isDeepStrictEqual(namesake.descriptor, descriptor)) {
    throw new Error(
      `${folder} has had ${name} ${version} with other content. ` +
        `Raise the version with \`npm version patch -w ${name}\`, and build again.`,
    );
  }

  if (live && !isLive) adopt(folder, live);
  for (const file of build.files) copyIfChanged(path.join(dist, file), path.join(folder, file));
  keepRelease(folder, build);
  if (isLive) return `${folder} already serves ${name} ${version}.`;

  writeLive(folder, {
    descriptor,
    earlier: live ? [...live.earlier, live.descriptor.version] : [],
  });
  return `Released ${name} ${version} to ${folder}.`;
}
