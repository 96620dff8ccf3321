import path from 'node:path';
import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import { repoRoot } from '../system';
import importTable from './importTable.cjs';

function refusals(file, code) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser },
    plugins: { project: { rules: { 'import-table': importTable } } },
    rules: { 'project/import-table': 'error' },
  };
  return new Linter({ cwd: repoRoot })
    .verify(code, config, path.join(repoRoot, file))
    .map((message) => message.messageId ?? message.message);
}

test.each([
  ['amc-core/src/a.ts', "import type { A } from '@amc-portal/shared-sdk'", 'forbidden'],
  ['shared-sdk/src/a.ts', "import { a } from '@amc-portal/amc-core'", 'typesOnly'],
  ['shared-sdk/src/a.ts', "export * from './contract'", 'typesOnly'],
  ['shell/src/a.ts', "import { a } from '@amc-portal/amc-core'", 'forbidden'],
  ['mf-new/src/a.ts', "import('@amc-portal/mf-auth')", 'forbidden'],
  ['mf-new/src/a.ts', "type A = import('@amc-portal/shell').A", 'forbidden'],
  ['mf-new/src/a.ts', "import { a } from '../../shared-sdk/src'", 'escape'],
  ['mf-new/src/a.ts', "import { type A } from '@amc-portal/shared-sdk/contract'", 'typesOnly'],
  ['mf-new/src/a.ts', "import { a } from '@amc-portal/shared-sdk/testing'", 'forbidden'],
  ['mf-new/src/a.test.ts', "require('@amc-portal/server')", 'forbidden'],
  ['server/src/a.ts', "import { a } from '@amc-portal/shared-sdk'", 'forbidden'],
  ['server/src/a.ts', "import { a } from '@amc-portal/tooling/sharedData'", 'forbidden'],
])('refuses in %s: %s', (file, code, reason) => {
  expect(refusals(file, code)).toEqual([reason]);
});

test.each([
  ['amc-core/src/a.test.ts', "import { a } from '@amc-portal/tooling/sharedData'"],
  ['shared-sdk/src/a.ts', "import type { A } from '@amc-portal/amc-core'"],
  ['shared-sdk/src/contract/a.ts', "import { a } from './conventions'"],
  ['shell/src/a.ts', "import { a } from '@amc-portal/shared-sdk/permissions'"],
  ['mf-new/src/a.ts', "import { a } from '@amc-portal/shared-sdk/limits'"],
  ['mf-new/src/a.ts', "import { a } from '@amc-portal/amc-core'"],
  ['mf-new/src/a.test.ts', "import { a } from '@amc-portal/shared-sdk/testing'"],
  ['server/src/a.ts', "import { a } from '@amc-portal/shared-sdk/contract'"],
])('allows in %s: %s', (file, code) => {
  expect(refusals(file, code)).toEqual([]);
});
