import { create } from 'zustand';

export interface ModuleHealth {
  name: string;
  /** Absolute. */
  url: string;
  health: 'ok' | 'unreachable' | 'incomplete' | 'incompatible' | 'otherApi';
  /** Null while the descriptor cannot be read, as are `shell` and `api`. */
  version: string | null;
  shell: string | null;
  api: string | null;
}

interface Deployment {
  shellVersion: string;
  /** Asks each module's host anew, from this browser. */
  checkModules: () => Promise<ModuleHealth[]>;
}

/** The shell fills this at start. */
export const useDeploymentStore = create<Deployment>(() => ({
  shellVersion: '',
  checkModules: () => Promise.resolve([]),
}));
