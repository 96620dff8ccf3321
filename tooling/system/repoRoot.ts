import path from 'node:path';

export const repoRoot: string = path.resolve(__dirname, '../..');
export const serverEntry: string = path.join(repoRoot, 'server/dist/main.js');
