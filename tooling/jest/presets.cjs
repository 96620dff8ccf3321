const path = require('node:path');

// Jest runs CommonJS. These packages ship ES modules only, or load one with import(); compiling
// them too spares every caller Node's --experimental-vm-modules flag.
const COMPILED_DEPENDENCIES = [
  '@fastify/cookie',
  '@fastify/static',
  'content-disposition',
  'cookie',
  'iso-3166',
  'ky',
];

const swcOptions = {
  swcrc: false,
  jsc: {
    target: 'es2022',
    transform: { react: { runtime: 'automatic' } },
  },
};

/** Jest settings for a package that runs in Node. */
function nodePreset(rootDir, overrides = {}) {
  return {
    rootDir,
    displayName: path.basename(rootDir),
    testEnvironment: 'node',
    runtime: require.resolve('./warmRuntime.cjs'),
    testMatch: ['**/*.test.{ts,tsx}'],
    modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.cache/'],
    transform: { '\\.[cm]?[jt]sx?$': ['@swc/jest', swcOptions] },
    transformIgnorePatterns: [
      `^(?!.*/node_modules/(?:${COMPILED_DEPENDENCIES.join('|')})/).*/node_modules/`,
    ],
    setupFilesAfterEnv: [
      require.resolve('./setupTimeout.cjs'),
      require.resolve('./setupBatch.cjs'),
    ],
    ...overrides,
  };
}

/** Jest settings for a package that runs in the browser. */
function jsdomPreset(rootDir, overrides = {}) {
  const base = nodePreset(rootDir);
  return {
    ...base,
    testEnvironment: require.resolve('./browserEnvironment.cjs'),
    setupFilesAfterEnv: [require.resolve('./setupBrowser.cjs'), ...base.setupFilesAfterEnv],
    moduleNameMapper: {
      '\\.css$': require.resolve('./styleStub.cjs'),
      '\\.(svg|png|jpe?g|webp|woff2?)(\\?.*)?$': require.resolve('./assetStub.cjs'),
      '/getScrollBarSize$': require.resolve('./scrollbarStub.cjs'),
      '^antd$': require.resolve('./lazyAntd.cjs'),
      '^@ant-design/icons$': require.resolve('./lazyIcons.cjs'),
      '^(antd|@ant-design/[^/]+|@rc-component/[^/]+)/es/(.*)$': '$1/lib/$2',
    },
    ...overrides,
  };
}

module.exports = { nodePreset, jsdomPreset };
