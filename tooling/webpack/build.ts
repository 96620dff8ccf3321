// Builds the shell or module in the working directory into its dist/; with --watch, on each change.
import webpack, { type Stats } from 'webpack';
import checkNode from '../commands/checkNode.cjs';
import { createConfig } from './index';

checkNode();

function fail(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

function report(error: Error | null, stats?: Stats): void {
  if (error || !stats) return fail(error);
  console.log(stats.toString({ preset: 'errors-warnings', timings: true, version: true }));
  process.exitCode = stats.hasErrors() ? 1 : 0;
}

try {
  const watch = process.argv.includes('--watch');
  webpack({ ...createConfig(process.cwd(), watch ? 'development' : 'production'), watch }, report);
} catch (error) {
  fail(error);
}
