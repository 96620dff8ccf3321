import path from 'node:path';

export const repoRoot: string = path.resolve(__dirname, '../..');
export const serverEntry: string = path.join(repoRoot, 'server/dist/main.js');

/** TypeScript 7, from the root. The package `typescript` is version 6, which ESLint needs. */
export const TSC = 'node_modules/@typescript/native/bin/tsc';
