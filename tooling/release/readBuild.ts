import path from 'node:path';
import { readPackage } from '../webpack/readPackage';
import { filesIn, readLive, type Release } from './moduleFolder';

const NAMED_AFTER_CONTENT = /^assets\/.+\.[0-9a-f]{8,}\.[\w.]+$/;

/** The release that a module's dist/ holds, if it is fit to publish. */
export function readBuild(moduleDir: string): Release {
  const name = path.basename(moduleDir);
  const dist = path.join(moduleDir, 'dist');
  const advice = `Run \`npm run build -w ${name}\`.`;

  const descriptor = readLive(dist, name)?.descriptor;
  if (!descriptor) throw new Error(`${name} is not built. ${advice}`);
  const { version } = readPackage(moduleDir);
  if (descriptor.version !== version) {
    throw new Error(`${dist} holds version ${descriptor.version}, not ${version}. ${advice}`);
  }

  const files = filesIn(dist).filter((file) => file !== 'module.json');
  if (!files.includes(descriptor.entry)) {
    throw new Error(`${dist} lacks ${descriptor.entry}. ${advice}`);
  }
  const unsafe = files.find((file) => !NAMED_AFTER_CONTENT.test(file));
  if (unsafe) {
    const risk = 'has no content hash in its name, so a later release could overwrite it';
    throw new Error(`${path.join(dist, unsafe)} ${risk}. ${advice}`);
  }
  return { descriptor, files };
}
