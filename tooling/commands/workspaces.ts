import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '../system';

export interface Workspace {
  name: string;
  folder: string;
  dir: string;
  buildScript: string | undefined;
  dependencies: string[];
}

interface Manifest {
  name: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
}

/** Every top-level folder with a package.json, so that a new module needs no registering. */
export function listWorkspaces(root: string = repoRoot): Workspace[] {
  return readdirSync(root).flatMap((folder) => {
    const dir = path.join(root, folder);
    const file = path.join(dir, 'package.json');
    if (!existsSync(file)) return [];
    const { name, scripts, dependencies = {} } = JSON.parse(readFileSync(file, 'utf8')) as Manifest;
    return {
      name,
      folder,
      dir,
      buildScript: scripts?.build,
      dependencies: Object.keys(dependencies),
    };
  });
}
