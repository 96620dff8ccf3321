import { resolve } from 'node:path';
import { bundleServer } from './bundle';

// esbuild has printed the cause already.
bundleServer(resolve('.'), resolve('dist')).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
