import { readFileSync } from 'node:fs';
import path from 'node:path';

interface Package {
  name: string;
  version: string;
}

export function readPackage(folder: string): Package {
  return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')) as Package;
}
