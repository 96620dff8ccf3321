import { readdirSync, readFileSync } from 'node:fs';

const modules = readdirSync('.').filter((name) => name.startsWith('mf-'));

/** A module is entered through the files that its module.json names. */
function entriesOf(folder) {
  const text = readFileSync(`${folder}/module.json`, 'utf8');
  return [...text.matchAll(/"\.\/(src\/[^"]+)"/g)].map(([, path]) => path);
}

export default {
  include: ['files', 'exports', 'types', 'dependencies'],
  ignoreExportsUsedInFile: true,
  workspaces: {
    // These two are run as commands.
    '.': { ignoreDependencies: ['@typescript/native', 'lerna'] },
    ...Object.fromEntries(modules.map((folder) => [folder, { entry: entriesOf(folder) }])),
    shell: { entry: ['src/main.tsx'] },
    server: {
      entry: [
        'src/{main,operations/app/worker,testing/testWorker,accounts/auth/findWeakness}.ts',
        // These fill the type `Schema`, so nothing imports them.
        'src/**/{tables,submissionTables}.ts',
      ],
    },
    tooling: {
      entry: ['commands/*.cjs', 'dev/dev{Module,Portal}.ts', 'jest/*.cjs'],
      // The webpack preset names its loaders in strings.
      ignoreDependencies: ['css-loader', 'swc-loader'],
    },
    e2e: { entry: ['bench/run.ts', 'bench/*.mjs', 'runCypress.ts', '**/*.{spec,cy,config}.ts'] },
  },
};
