import path from 'node:path';
import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import { repoRoot } from '../system';
import serverWings from './serverWings.cjs';

function refusals(file, code) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser },
    plugins: { project: { rules: { 'server-wings': serverWings } } },
    rules: { 'project/server-wings': 'error' },
  };
  return new Linter({ cwd: repoRoot })
    .verify(code, config, path.join(repoRoot, 'server/src', file))
    .map((message) => message.messageId ?? message.message);
}

test.each([
  ['platform/http/a.ts', "import type { A } from '../../accounts'", 'higherWing'],
  ['reference/editions/a.ts', "import('../../consumption')", 'higherWing'],
  ['reference/editions/a.ts', "import { a } from '../../main'", 'higherWing'],
  ['results/charts/a.ts', "import { a } from '../../consumption/ledger/summary'", 'pastIndex'],
  ['main.ts', "require('./operations/cli/program')", 'pastIndex'],
  ['consumption/ledger/a.ts', "export * from '../uploads/a'", 'higherFeature'],
  ['consumption/ledger/a.ts', "type A = import('../tasks').A", 'higherFeature'],
  ['consumption/ledger/a.ts', "import { a } from '..'", 'ownIndex'],
  ['consumption/unlisted/a.ts', '', 'unplaced'],
  ['unlisted/a.ts', '', 'unplaced'],
  ['a.ts', '', 'unplaced'],
])('refuses in %s: %s', (file, code, reason) => {
  expect(refusals(file, code)).toEqual([reason]);
});

test.each([
  ['results/charts/a.ts', "import { a } from '../../platform'"],
  ['consumption/uploads/example/a.ts', "import { a } from '../../ledger/rows'"],
  ['consumption/uploads/example/a.ts', "import { a } from '../planUpload'"],
  ['consumption/index.ts', "export { a } from './upload-history/routes'"],
  ['main.ts', "import { a } from './operations'"],
])('allows in %s: %s', (file, code) => {
  expect(refusals(file, code)).toEqual([]);
});
