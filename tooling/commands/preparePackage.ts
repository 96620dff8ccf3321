import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '../system';
import { buildAll } from './build/buildPackages';

/**
 * For `npm install -g git+…`, npm runs a second npm in a temporary clone. That one inherits `-g`,
 * and puts a link to the clone in place of the folder that the first is about to fill. So the
 * install would vanish with the clone. Dependencies would be unpacked there at the same moment,
 * but for `bundleDependencies` in package.json: npm unpacks a package that has any before the rest.
 */
function removeLinkToTemporaryClone(): void {
  const prefix = process.env.npm_config_global_prefix;
  const isInSecondNpm = Boolean(process.env._PACOTE_NO_PREPARE_);
  if (!prefix || isInSecondNpm || !path.basename(repoRoot).startsWith('git-clone')) return;
  const lib = process.platform === 'win32' ? prefix : path.join(prefix, 'lib');
  const installed = path.join(lib, 'node_modules/amc-portal');
  if (!existsSync(installed) || realpathSync(installed) !== repoRoot) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

/** What npm runs before it packs this folder, for `npm pack` or for an install from git. */
export function preparePackage(): Promise<boolean> {
  removeLinkToTemporaryClone();
  return buildAll();
}
