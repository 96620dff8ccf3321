import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import CompressionPlugin from 'compression-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import type { Configuration, WebpackPluginInstance } from 'webpack';

export type Mode = 'production' | 'development';

// A module in development runs on a portal's production React, which has no development JSX.
const JSX = { runtime: 'automatic', development: false };

function brotli(): WebpackPluginInstance {
  return new CompressionPlugin({
    test: /\.(js|css|svg)$/,
    filename: '[path][base].br',
    algorithm: 'brotliCompress',
    minRatio: Infinity,
  });
}

// webpack cannot follow the imports of a TypeScript configuration, so its files are hashed here.
function cacheVersion(folder: string): string {
  const files = [
    ...readdirSync(__dirname).map((file) => path.join(__dirname, file)),
    path.join(folder, 'package.json'),
    path.join(folder, 'module.json'),
  ];
  const hash = createHash('sha256');
  for (const file of files.filter(existsSync)) hash.update(readFileSync(file));
  return hash.digest('hex');
}

/** What the shell's and the modules' builds have in common. */
export function baseConfig(folder: string, mode: Mode): Configuration {
  const isProduction = mode === 'production';
  return {
    name: path.basename(folder),
    mode,
    context: folder,
    target: ['web', 'es2022'],
    devtool: isProduction ? false : 'cheap-module-source-map',
    output: {
      path: path.join(folder, 'dist'),
      filename: 'assets/[name].[contenthash:10].js',
      chunkFilename: 'assets/[name].[contenthash:10].js',
      assetModuleFilename: 'assets/[name].[contenthash:10][ext]',
      clean: true,
    },
    // CI builds each package once, so writing a cache there is time lost.
    cache: !process.env.CI && {
      type: 'filesystem',
      cacheDirectory: path.join(folder, '.cache/webpack'),
      version: cacheVersion(folder),
    },
    resolve: { extensions: ['.ts', '.tsx', '.js', '.json'] },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'swc-loader',
          options: { jsc: { target: 'es2022', transform: { react: JSX } } },
        },
        { test: /\.css$/, use: [MiniCssExtractPlugin.loader, 'css-loader'] },
        { test: /\.(svg|png)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      // webpack's default minifier leaves line and pie charts blank, with no error.
      minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify })],
    },
    plugins: [
      new MiniCssExtractPlugin({ filename: 'assets/[name].[contenthash:10].css' }),
      ...(isProduction ? [brotli()] : []),
    ],
    performance: false,
    stats: 'errors-warnings',
  };
}
