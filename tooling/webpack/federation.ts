import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { WebpackPluginInstance } from 'webpack';

/** The shell starts with these. */
const STARTUP_SINGLETONS = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router-dom',
  'i18next',
  'react-i18next',
  '@tanstack/react-query',
  '@amc-portal/shared-sdk',
];

/** The shell fetches these when a page first needs them; see its lazySingletons.ts. */
const LAZY_SINGLETONS = [
  'antd',
  '@amc-portal/shared-sdk/controls',
  '@amc-portal/shared-sdk/ui',
  '@amc-portal/shared-sdk/charts',
];

// A module's `shell` range is the one version check, so the libraries carry none.
const SINGLETON = { singleton: true, requiredVersion: false } as const;

const COMMON_OPTIONS = {
  dts: false,
  dev: false,
  manifest: false,
  shareStrategy: 'loaded-first',
} as const;
const SMALL_RUNTIME = { disableSnapshot: true, target: 'web' } as const;

function share<Options>(names: string[], options: Options): Record<string, Options> {
  return Object.fromEntries(names.map((name) => [name, options]));
}

export function shellFederation(): WebpackPluginInstance {
  return new ModuleFederationPlugin({
    ...COMMON_OPTIONS,
    name: 'amc_shell',
    shared: {
      ...share(STARTUP_SINGLETONS, { ...SINGLETON, eager: true }),
      ...share(LAZY_SINGLETONS, SINGLETON),
    },
    experiments: { provideExternalRuntime: true, optimization: SMALL_RUNTIME },
  });
}

export function moduleFederation(
  name: string,
  filename: string,
  entries: string[],
): WebpackPluginInstance {
  return new ModuleFederationPlugin({
    ...COMMON_OPTIONS,
    name,
    filename,
    exposes: Object.fromEntries(entries.map((entry) => [entry, entry])),
    shared: share([...STARTUP_SINGLETONS, ...LAZY_SINGLETONS], {
      ...SINGLETON,
      import: false as const,
    }),
    experiments: { externalRuntime: true, optimization: SMALL_RUNTIME },
  });
}
