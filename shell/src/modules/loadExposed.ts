import {
  containerName,
  MODULE_TIMEOUT_MS,
  type ModuleDescriptor,
  type PageDescriptor,
} from '@amc-portal/shared-sdk';
import {
  getInstance,
  loadRemote,
  registerPlugins,
  registerRemotes,
} from '@module-federation/enhanced/runtime';
import { lazySingletons, loadSignedInLibraries } from './lazySingletons';

const registered = new WeakSet<ModuleDescriptor>();
const startedEntries = new Set<string>();

registerPlugins([{ name: 'entry-timeout', createScript: () => ({ timeout: MODULE_TIMEOUT_MS }) }]);

function sharedLibraries(): { from: string; loading?: Promise<unknown> | null }[] {
  const versions = Object.values(getInstance()?.shareScopeMap.default ?? {});
  return versions.flatMap((byVersion) => Object.values(byVersion));
}

/**
 * Federation credits a library to the module that first asked for it. Registering that module
 * anew would then delete the library, for every module.
 */
function reclaimLibraries(): void {
  for (const library of sharedLibraries()) library.from = getInstance()?.name ?? library.from;
}

function register(descriptor: ModuleDescriptor): void {
  const name = containerName(descriptor.name);
  // Under the same address, the browser would join a request that still hangs.
  const query = startedEntries.has(descriptor.entry) ? `?retry=${Date.now()}` : '';
  // Chunks left by an earlier attempt would bring back the code of an earlier release.
  Reflect.deleteProperty(window, `webpackChunk${name}`);
  reclaimLibraries();
  registerRemotes([{ name, entry: descriptor.entry + query }], { force: true });
  registered.add(descriptor);
  startedEntries.add(descriptor.entry);
}

/** Federation keeps the failed fetch of a shared library, and would never try it again. */
async function forgetFailedLibraries(): Promise<void> {
  for (const library of sharedLibraries()) {
    library.loading?.catch(() => {
      library.loading = null;
    });
  }
}

/** Fetches the file of a module's page. A newly fetched descriptor starts the module afresh. */
export async function loadExposed(
  descriptor: ModuleDescriptor,
  page: PageDescriptor,
): Promise<Record<string, unknown> | null> {
  await forgetFailedLibraries();
  await (page.layout === 'app' ? loadSignedInLibraries() : lazySingletons.controls());
  if (!registered.has(descriptor)) register(descriptor);
  return loadRemote(`${containerName(descriptor.name)}/${page.entry.replace(/^\.\//, '')}`);
}
