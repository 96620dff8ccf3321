import HtmlPlugin from 'html-webpack-plugin';
import type { Configuration } from 'webpack';
import { baseConfig, type Mode } from './baseConfig';
import { shellFederation } from './federation';

export function shellConfig(folder: string, mode: Mode): Configuration {
  const base = baseConfig(folder, mode);
  return {
    ...base,
    entry: './src/main.tsx',
    output: { ...base.output, publicPath: '/', uniqueName: 'amc_shell' },
    plugins: [
      ...(base.plugins ?? []),
      shellFederation(),
      new HtmlPlugin({ template: './src/index.html' }),
    ],
  };
}
