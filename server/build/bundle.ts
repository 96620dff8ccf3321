import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

const ENTRIES = { main: 'src/main.ts', worker: 'src/operations/app/worker.ts' };
const ASSETS = { 'invented-sales.csv': 'src/consumption/uploads/example/invented-sales.csv' };

/**
 * Workspace packages are TypeScript source, so they go into the bundle. What the server loads at
 * run time stands in the root package.json, since that is the one that an install reads.
 */
export async function bundleServer(serverDir: string, outDir: string): Promise<void> {
  const manifest = await readFile(join(serverDir, '../package.json'), 'utf8');
  const { dependencies } = JSON.parse(manifest) as { dependencies: Record<string, string> };
  await mkdir(outDir, { recursive: true });
  await build({
    absWorkingDir: serverDir,
    entryPoints: ENTRIES,
    outdir: outDir,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    sourcemap: true,
    external: Object.keys(dependencies),
  });
  await writeFile(join(outDir, 'package.json'), '{ "type": "module" }\n');
  for (const [name, source] of Object.entries(ASSETS)) {
    await copyFile(join(serverDir, source), join(outDir, name));
  }
}
