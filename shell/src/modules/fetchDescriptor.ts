import {
  FIRST_API_VERSION,
  type ModuleDescriptor,
  type PageDescriptor,
} from '@amc-portal/shared-sdk';
import { fetchJson } from './fetchJson';

function isPage(page: Partial<PageDescriptor> | null): boolean {
  return (
    typeof page?.path === 'string' &&
    page.path.startsWith('/') &&
    typeof page.entry === 'string' &&
    typeof page.title?.en === 'string' &&
    (page.access === 'public' || Array.isArray(page.access)) &&
    (!page.menu || typeof page.menu.label?.en === 'string')
  );
}

// The build has checked each field. This keeps a foreign or damaged file from breaking the shell.
function isDescriptor(json: unknown, name: string): json is ModuleDescriptor {
  const descriptor = json as Partial<ModuleDescriptor> | null;
  return (
    descriptor?.name === name &&
    typeof descriptor.shell === 'string' &&
    typeof descriptor.entry === 'string' &&
    Array.isArray(descriptor.pages) &&
    descriptor.pages.every(isPage)
  );
}

/** Fetches a module's descriptor, and makes the address of its entry script absolute. */
export async function fetchDescriptor(name: string, url: string): Promise<ModuleDescriptor> {
  const folder = new URL(url.endsWith('/') ? url : `${url}/`, window.location.origin);
  const json = await fetchJson(new URL('module.json', folder));
  if (!isDescriptor(json, name)) throw new Error(`${folder.href} does not hold ${name}`);
  const api = typeof json.api === 'string' ? json.api : `^${FIRST_API_VERSION}`;
  return { ...json, api, entry: new URL(json.entry, folder).href };
}
