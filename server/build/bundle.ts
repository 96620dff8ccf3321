import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

// Kysely and zod are hundreds of small files, whose loading took half of a worker's start. The main
// thread leaves zod outside, since Fastify's type provider must share its copy.
const ENTRIES = {
  main: { source: 'src/main.ts', bundled: ['kysely'] },
  worker: { source: 'src/operations/app/worker.ts', bundled: ['kysely', 'zod'] },
  passwords: { source: 'src/accounts/auth/findWeakness.ts', bundled: [] as string[] },
};
const ASSETS = { 'invented-sales.csv': 'src/consumption/uploads/example/invented-sales.csv' };

async function readLicences(serverDir: string): Promise<string> {
  const read = async (name: string): Promise<string> =>
    `${name}\n\n${await readFile(join(serverDir, '../node_modules', name, 'LICENSE'), 'utf8')}`;
  return (await Promise.all(ENTRIES.worker.bundled.map(read))).join('\n');
}

/**
 * Workspace packages are TypeScript source, so they go into the bundle. What the server loads at
 * run time stands in the root package.json, since that is the one that an install reads.
 */
export async function bundleServer(serverDir: string, outDir: string): Promise<void> {
  const manifest = await readFile(join(serverDir, '../package.json'), 'utf8');
  const { dependencies } = JSON.parse(manifest) as { dependencies: Record<string, string> };
  await mkdir(outDir, { recursive: true });
  for (const [name, { source, bundled }] of Object.entries(ENTRIES)) {
    await build({
      absWorkingDir: serverDir,
      entryPoints: { [name]: source },
      outdir: outDir,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: 'node20.19',
      sourcemap: true,
      external: Object.keys(dependencies).filter((one) => !bundled.includes(one)),
    });
  }
  await writeFile(join(outDir, 'LICENSES.txt'), await readLicences(serverDir));
  await writeFile(join(outDir, 'package.json'), '{ "type": "module" }\n');
  for (const [name, source] of Object.entries(ASSETS)) {
    await copyFile(join(serverDir, source), join(outDir, name));
  }
}
