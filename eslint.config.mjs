import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import importTable from './tooling/eslint/importTable.cjs';
import serverWings from './tooling/eslint/serverWings.cjs';

// ESLint's cache knows a plugin by its version, so a changed table needs a new one.
const tableSource = ['importTable', 'serverWings']
  .map((name) => readFileSync(new URL(`./tooling/eslint/${name}.cjs`, import.meta.url)))
  .join('');
const project = {
  meta: { name: 'project', version: createHash('sha256').update(tableSource).digest('hex') },
  rules: { 'import-table': importTable, 'server-wings': serverWings },
};

const TYPESCRIPT = ['**/*.{ts,tsx,mts,cts}'];
const TESTS = ['**/*.{test,spec,cy}.{ts,tsx}', '**/src/testing/**'];
const EXTENSIONS = ['.ts', '.tsx'];

const WORD = '/[A-Za-z]{2}/';
const SHOWN =
  '/^(alt|aria-label|title|label|placeholder|description|purpose|extra|hint|note|\\w+(Label|Text))$/';
const SHOWN_VALUE = `:matches(:matches(JSXElement, JSXFragment), JSXAttribute[name.name=${SHOWN}]) > JSXExpressionContainer`;
const LITERAL_TEXTS = [
  `JSXText[value=${WORD}]`,
  `JSXAttribute[name.name=${SHOWN}] > Literal[value=${WORD}]`,
  `Property[key.name=${SHOWN}] > Literal[value=${WORD}]`,
  `${SHOWN_VALUE} > Literal[value=${WORD}]`,
  `${SHOWN_VALUE} > :matches(ConditionalExpression, LogicalExpression) > Literal[value=${WORD}]`,
  `${SHOWN_VALUE} > TemplateLiteral > TemplateElement[value.raw=${WORD}]`,
];

export default defineConfig(
  globalIgnores(['**/{dist,.cache,.nx,coverage,test-results,playwright-report}/', 'data/']),
  js.configs.recommended,
  {
    plugins: { project },
    rules: { 'project/import-table': 'error', eqeqeq: ['error', 'always', { null: 'ignore' }] },
  },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['tooling/jest/setup*.cjs'],
    languageOptions: { globals: { ...globals.browser, ...globals.jest } },
  },
  {
    // It must parse on a Node too old for anything else, in order to say so.
    files: ['tooling/commands/bootstrap.cjs'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
  },
  {
    files: TYPESCRIPT,
    extends: [tseslint.configs.strict],
    rules: {
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: TYPESCRIPT,
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': EXTENSIONS,
      'import-x/parsers': { '@typescript-eslint/parser': EXTENSIONS },
      'import-x/resolver-next': [createNodeResolver({ extensions: EXTENSIONS })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    files: ['{shared-sdk,shell,mf-*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{shared-sdk,shell,mf-*}/src/**/*.tsx'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...LITERAL_TEXTS.map((selector) => ({
          selector,
          message: 'Put visible text in locales/, and show it with t().',
        })),
      ],
    },
  },
  { files: ['server/src/**/*.ts'], ignores: TESTS, rules: { 'project/server-wings': 'error' } },
  {
    // Rules that need types are slow, so they run where a lost promise can lose data.
    files: ['server/src/**/*.ts'],
    ignores: TESTS,
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
);
