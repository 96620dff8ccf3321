import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';

export interface ModulePage {
  module: string;
  path: string;
  title: { en: string };
  /** Any one of these permissions opens the page. An empty list lets in all who are signed in. */
  access: 'public' | string[];
}

function pagesOf(module: string): ModulePage[] {
  const descriptor = readFileSync(path.join(repoRoot, module, 'module.json'), 'utf8');
  const { pages } = JSON.parse(descriptor) as { pages: Omit<ModulePage, 'module'>[] };
  return pages.map((page) => ({ ...page, module }));
}

/** Every page that a module of this repository declares. */
export const MODULE_PAGES: ModulePage[] = readdirSync(repoRoot)
  .filter((folder) => folder.startsWith('mf-'))
  .flatMap(pagesOf);

/** The pages behind the sign-in, but for those that only a hospital's user has. */
export const ADMINISTRATOR_PAGES = MODULE_PAGES.filter(
  ({ access }) => access !== 'public' && String(access) !== 'own_hospital',
);
