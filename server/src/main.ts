import { join } from 'node:path';
import { CommanderError } from 'commander';
import { createProgram } from './operations';
import { StartupError } from './platform';

const WRONG_USAGE = 2;

const buildDir = import.meta.dirname;
const words = process.argv.slice(2);

createProgram({ buildDir, webRoot: join(buildDir, '../..') })
  .parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' })
  .catch((error: unknown) => {
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : WRONG_USAGE);
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  });
