import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PortalFile } from './portalFile';

/** The modules that come with this installation, each at the address where it is served. */
export function builtModules(webRoot: string): PortalFile['modules'] {
  const isModule = (name: string): boolean =>
    ['module.json', 'dist/module.json'].some((file) => existsSync(join(webRoot, name, file)));
  return readdirSync(webRoot)
    .filter((name) => name.startsWith('mf-') && isModule(name))
    .map((name) => ({ name, url: `/modules/${name}/` }));
}
