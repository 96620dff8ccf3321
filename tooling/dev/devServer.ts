import path from 'node:path';
import webpack, { type Configuration } from 'webpack';
import DevServer from 'webpack-dev-server';
import { createConfig } from '../webpack';

export function modulePath(name: string): string {
  return `/modules/${name}/`;
}

/** A module's development build, at the path where a portal serves it. */
export function servedModule(folder: string): Configuration {
  const config = createConfig(folder, 'development');
  const publicPath = modulePath(path.basename(folder));
  return { ...config, output: { ...config.output, publicPath } };
}

/** Serves the builds from memory on HOST and PORT, and reloads the page when one changes. */
export async function startDevServer(
  builds: Configuration[],
  options: DevServer.Configuration & { port: number },
): Promise<void> {
  const port = process.env.PORT || options.port;
  const host = process.env.HOST || '127.0.0.1';
  await new DevServer(
    { hot: false, static: false, ...options, port, host },
    webpack(builds),
  ).start();
}
