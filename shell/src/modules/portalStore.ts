import { setApiAddress, usePageStore, type ModuleDescriptor } from '@amc-portal/shared-sdk';
import { create } from 'zustand';
import { fetchDescriptor } from './fetchDescriptor';
import { fetchJson } from './fetchJson';

interface Branding {
  name?: string;
  logos?: { src: string; alt: string }[];
}

interface PortalFile {
  api: string;
  modules: { name: string; url: string }[];
  branding?: Branding;
}

type Status = 'loading' | 'ready' | 'failed';

export interface HostedModule {
  name: string;
  url: string;
  status: Status;
  /** The last one that arrived. Its pages stay in the menu during a retry. */
  descriptor?: ModuleDescriptor;
}

interface Portal {
  status: Status;
  branding: Branding;
  modules: HostedModule[];
}

export const usePortalStore = create<Portal>(() => ({
  status: 'loading',
  branding: {},
  modules: [],
}));

function updateModule(name: string, change: Partial<HostedModule>): void {
  const modules = usePortalStore
    .getState()
    .modules.map((module) => (module.name === name ? { ...module, ...change } : module));
  usePageStore.setState({
    pages: modules.flatMap(({ name: moduleName, descriptor }) =>
      (descriptor?.pages ?? []).map((page) => ({ ...page, moduleName })),
    ),
  });
  usePortalStore.setState({ modules });
}

/** Fetches a module's descriptor, at start and again for each Retry. */
export async function loadModule({ name, url }: HostedModule): Promise<void> {
  updateModule(name, { status: 'loading' });
  try {
    updateModule(name, { status: 'ready', descriptor: await fetchDescriptor(name, url) });
  } catch (error) {
    console.error(error);
    updateModule(name, { status: 'failed' });
  }
}

/** Reads portal.json. No module waits for another: each one's pages appear as it answers. */
export async function startPortal(): Promise<void> {
  usePortalStore.setState({ status: 'loading' });
  try {
    const file = (await fetchJson(new URL('/portal.json', window.location.origin))) as PortalFile;
    const modules = file.modules.map((module): HostedModule => ({ ...module, status: 'loading' }));
    setApiAddress(file.api);
    usePortalStore.setState({ status: 'ready', branding: file.branding ?? {}, modules });
    modules.forEach((module) => void loadModule(module));
  } catch (error) {
    console.error(error);
    usePortalStore.setState({ status: 'failed' });
  }
}
