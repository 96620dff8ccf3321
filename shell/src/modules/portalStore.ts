import {
  api,
  API_VERSION,
  FIRST_API_VERSION,
  setApiAddress,
  usePageStore,
  type ModuleDescriptor,
} from '@amc-portal/shared-sdk';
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
  /** Until the server has answered, the one that this shell was built with. */
  apiVersion: string;
}

export const usePortalStore = create<Portal>(() => ({
  status: 'loading',
  branding: {},
  modules: [],
  apiVersion: API_VERSION,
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

/** A regional site's shell may be of another release than the server, so the server is asked. */
export async function loadApiVersion(): Promise<void> {
  // The pages report a server that is down.
  const health = await api('GET health/', {}).catch(() => null);
  if (health) usePortalStore.setState({ apiVersion: health.api_version || FIRST_API_VERSION });
}

/** Reads portal.json. No module waits for another: each one's pages appear as it answers. */
export async function startPortal(): Promise<void> {
  usePortalStore.setState({ status: 'loading' });
  try {
    const file = (await fetchJson(new URL('/portal.json', window.location.origin))) as PortalFile;
    const modules = file.modules.map((module): HostedModule => ({ ...module, status: 'loading' }));
    setApiAddress(file.api);
    usePortalStore.setState({ status: 'ready', branding: file.branding ?? {}, modules });
    void loadApiVersion();
    modules.forEach((module) => void loadModule(module));
  } catch (error) {
    console.error(error);
    usePortalStore.setState({ status: 'failed' });
  }
}
