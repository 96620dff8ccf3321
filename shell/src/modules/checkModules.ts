import { MODULE_TIMEOUT_MS, type ModuleHealth } from '@amc-portal/shared-sdk';
import { fetchDescriptor } from './fetchDescriptor';
import { misfitOf } from './misfitOf';
import { usePortalStore, type HostedModule } from './portalStore';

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
  if (!descriptor)
    return { ...place, health: 'unreachable', version: null, shell: null, api: null };

  const found = {
    ...place,
    version: descriptor.version,
    shell: descriptor.shell,
    api: descriptor.api,
  };
  const misfit = misfitOf(descriptor, usePortalStore.getState().apiVersion);
  if (misfit) return { ...found, health: misfit };
  return { ...found, health: (await isServed(descriptor.entry)) ? 'ok' : 'incomplete' };
}

export function checkModules(): Promise<ModuleHealth[]> {
  return Promise.all(usePortalStore.getState().modules.map(checkModule));
}
