import { containerName, MODULE_TIMEOUT_MS, type ModuleDescriptor } from '@amc-portal/shared-sdk';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';

const registered = new WeakSet<ModuleDescriptor>();

registerPlugins([{ name: 'entry-timeout', createScript: () => ({ timeout: MODULE_TIMEOUT_MS }) }]);

function register(descriptor: ModuleDescriptor): void {
  const name = containerName(descriptor.name);
  // Chunks left by an earlier attempt would bring back the code of an earlier release.
  Reflect.deleteProperty(window, `webpackChunk${name}`);
  registerRemotes([{ name, entry: descriptor.entry }], { force: true });
  registered.add(descriptor);
}

/** Fetches a file that a module exposes. A newly fetched descriptor starts the module afresh. */
export function loadExposed(
  descriptor: ModuleDescriptor,
  entry: string,
): Promise<Record<string, unknown> | null> {
  if (!registered.has(descriptor)) register(descriptor);
  return loadRemote(`${containerName(descriptor.name)}/${entry.replace(/^\.\//, '')}`);
}
