// Serves the shell and every module from source. The API is at AMC_API_URL.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { listWorkspaces } from '../commands/workspaces';
import { repoRoot } from '../system';
import { runScript } from '../system/runScript';
import { createConfig } from '../webpack';
import { servedModule, startDevServer } from './devServer';

runScript(async () => {
  const target = process.env.AMC_API_URL;
  if (!target) throw new Error('Set AMC_API_URL to the address of a running server.');

  const modules = listWorkspaces()
    .filter(({ dir }) => existsSync(path.join(dir, 'module.json')))
    .map(({ dir }) => servedModule(dir));
  await startDevServer([createConfig(path.join(repoRoot, 'shell'), 'development'), ...modules], {
    port: 3000,
    historyApiFallback: true,
    proxy: [{ context: ['/api', '/portal.json', '/branding'], target }],
  });
});
