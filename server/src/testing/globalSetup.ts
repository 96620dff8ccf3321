import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleServer } from '../../build/bundle';

/** Worker threads run outside Jest, so they need a bundle. Each run has its own. */
export default async function globalSetup() {
  const serverDir = join(__dirname, '../..');
  const buildDir = join(serverDir, '.cache', `test-build-${process.pid}`);
  process.on('exit', () => rmSync(buildDir, { recursive: true, force: true }));
  await bundleServer(serverDir, buildDir);
  process.env.AMC_TEST_BUILD_DIR = buildDir;
}
