// Serves the shell and every module on PORT and reloads on change. The API is at AMC_API_URL.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import webpack, { type Configuration } from 'webpack';
import DevServer from 'webpack-dev-server';
import { createConfig } from './index';

const root = fileURLToPath(new URL('../..', import.meta.url));
const { PORT = '3000', HOST = '127.0.0.1', AMC_API_URL } = process.env;

function servedModule(name: string): Configuration {
  const config = createConfig(path.join(root, name), 'development');
  return { ...config, output: { ...config.output, publicPath: `/modules/${name}/` } };
}

if (!AMC_API_URL) throw new Error('Set AMC_API_URL to the address of a running server.');

const modules = readdirSync(root).filter((name) =>
  existsSync(path.join(root, name, 'module.json')),
);
const compiler = webpack([
  createConfig(path.join(root, 'shell'), 'development'),
  ...modules.map(servedModule),
]);

void new DevServer(
  {
    port: PORT,
    host: HOST,
    hot: false,
    static: false,
    historyApiFallback: true,
    proxy: [{ context: ['/api', '/portal.json'], target: AMC_API_URL }],
  },
  compiler,
).start();
