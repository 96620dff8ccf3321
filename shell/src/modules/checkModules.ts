import { MODULE_TIMEOUT_MS, type ModuleHealth } from '@amc-portal/shared-sdk';
import satisfies from 'semver/functions/satisfies';
import { fetchDescriptor } from './fetchDescriptor';
import { usePortalStore, type HostedModule } from './portalStore';
import { SHELL_VERSION } from './shellVersion';

/** Another origin need not allow its scripts to be read, and then hides its status. */
function isServed(script: string): Promise<boolean> {
  const signal = AbortSignal.timeout(MODULE_TIMEOUT_MS);
  return fetch(script, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal }).then(
    (response) => response.ok || response.type === 'opaque',
    () => false,
  );
}

async function checkModule({ name, url }: HostedModule): Promise<ModuleHealth> {
  const place = { name, url: new URL(url, window.location.origin).href };
  const descriptor = await fetchDescriptor(name, url).catch(() => null);
  if (!descriptor) return { ...place, health: 'unreachable', version: null, shell: null };

  const found = { ...place, version: descriptor.version, shell: descriptor.shell };
  if (!satisfies(SHELL_VERSION, descriptor.shell)) return { ...found, health: 'incompatible' };
  return { ...found, health: (await isServed(descriptor.entry)) ? 'ok' : 'incomplete' };
}

export function checkModules(): Promise<ModuleHealth[]> {
  return Promise.all(usePortalStore.getState().modules.map(checkModule));
}
