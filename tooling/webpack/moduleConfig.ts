import {
  API_VERSION,
  containerName,
  MODULE_TIMEOUT_MS,
  type ModuleDescriptor,
} from '@amc-portal/shared-sdk/descriptor';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { baseConfig, type Mode } from './baseConfig';
import { moduleFederation } from './federation';
import { limitStylesheetWait } from './limitStylesheetWait';
import { passQueryToChunks } from './passQueryToChunks';
import { readModuleFile } from './readModuleFile';
import { readPackage } from './readPackage';

const PLUGIN_NAME = 'ModuleDescriptor';

/** Writes dist/module.json, which tells the shell the name of this build's entry script. */
function emitDescriptor(descriptor: Omit<ModuleDescriptor, 'entry'>): (compiler: Compiler) => void {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(PLUGIN_NAME, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: PLUGIN_NAME, stage }, () => {
        const files = compilation.namedChunks.get(containerName(descriptor.name))?.files ?? [];
        const entry = [...files].find((file) => file.endsWith('.js'));
        const json = JSON.stringify({ ...descriptor, entry });
        compilation.emitAsset('module.json', new webpack.sources.RawSource(json));
      });
    });
  };
}

export function moduleConfig(folder: string, mode: Mode): Configuration {
  const base = baseConfig(folder, mode);
  const declared = readModuleFile(folder);
  const name = containerName(declared.name);
  const entries = declared.pages.map((page) => page.entry);
  return {
    ...base,
    entry: {},
    output: {
      ...base.output,
      publicPath: 'auto',
      uniqueName: name,
      chunkLoadTimeout: MODULE_TIMEOUT_MS,
    },
    plugins: [
      ...(base.plugins ?? []),
      moduleFederation(name, 'assets/entry.[contenthash:10].js', entries),
      passQueryToChunks,
      limitStylesheetWait,
      emitDescriptor({ ...declared, version: readPackage(folder).version, api: `^${API_VERSION}` }),
    ],
  };
}
