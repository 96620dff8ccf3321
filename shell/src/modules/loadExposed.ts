import {
  containerName,
  MODULE_TIMEOUT_MS,
  type ModuleDescriptor,
  type PageDescriptor,
} from '@amc-portal/shared-sdk';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import { lazySingletons, loadSignedInLibraries } from './lazySingletons';

const registered = new WeakSet<ModuleDescriptor>();

registerPlugins([{ name: 'entry-timeout', createScript: () => ({ timeout: MODULE_TIMEOUT_MS }) }]);

function register(descriptor: ModuleDescriptor): void {
  const name = containerName(descriptor.name);
  // Chunks left by an earlier attempt would bring back the code of an earlier release.
  Reflect.deleteProperty(window, `webpackChunk${name}`);
  registerRemotes([{ name, entry: descriptor.entry }], { force: true });
  registered.add(descriptor);
}

/** Fetches the file of a module's page. A newly fetched descriptor starts the module afresh. */
export async function loadExposed(
  descriptor: ModuleDescriptor,
  page: PageDescriptor,
): Promise<Record<string, unknown> | null> {
  await (page.layout === 'app' ? loadSignedInLibraries() : lazySingletons.controls());
  if (!registered.has(descriptor)) register(descriptor);
  return loadRemote(`${containerName(descriptor.name)}/${page.entry.replace(/^\.\//, '')}`);
}
