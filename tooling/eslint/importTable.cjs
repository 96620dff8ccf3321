const path = require('node:path');

const ROOT = path.resolve(__dirname, '../..');
const SCOPE = '@amc-portal/';

// Who may import whom. `types` allows `import type` alone. The first matching entry decides.
const CONTRACT_IN_BROWSER = [
  ['shared-sdk/contract/permissions', 'all'],
  ['shared-sdk/contract/limits', 'all'],
  ['shared-sdk/contract/apiVersion', 'all'],
  ['shared-sdk/contract/formulaGuard', 'all'],
  ['shared-sdk/contract/languages', 'all'],
  ['shared-sdk/contract/roleNames', 'all'],
  ['shared-sdk/contract/search', 'all'],
  ['shared-sdk/contract/table-calls', 'all'],
  // A value from the contract would bring zod and every schema into the bundle.
  ['shared-sdk/contract', 'types'],
];
const SDK_IN_BROWSER = [...CONTRACT_IN_BROWSER, ['shared-sdk', 'all']];
const TABLE = {
  'amc-core': [],
  'shared-sdk': [...SDK_IN_BROWSER, ['amc-core', 'types']],
  shell: SDK_IN_BROWSER,
  'mf-*': [...SDK_IN_BROWSER, ['amc-core', 'all']],
  server: [
    ['amc-core', 'all'],
    ['shared-sdk/contract', 'all'],
  ],
  tooling: [['shared-sdk', 'all']],
  e2e: [
    ['amc-core', 'all'],
    ['shared-sdk/contract', 'all'],
  ],
};
// Tests and build scripts are not shipped.
const OUTSIDE_THE_PRODUCT = [
  ['tooling', 'all'],
  ['shared-sdk/testing', 'all'],
  ['shared-sdk/contract', 'all'],
];

/** A file as `package/part`, without `src/` and the extension. */
function nameOfFile(file) {
  const name = path.relative(ROOT, file).split(path.sep).join('/');
  return name.replace(/^([^/]+)\/src\//, '$1/').replace(/\.[cm]?[jt]sx?$/, '');
}

function nameOfImport(source, importer) {
  if (source.startsWith('.')) return nameOfFile(path.resolve(path.dirname(importer), source));
  if (!source.startsWith(SCOPE)) return undefined;
  return source
    .slice(SCOPE.length)
    .replace(/^shared-sdk\/(permissions|limits|table-calls)$/, 'shared-sdk/contract/$1');
}

const packageOf = (name) => name.split('/')[0];
const isWithin = (name, part) => name === part || name.startsWith(`${part}/`);
const isForTests = (name) => /\.test$|\/testing(\/|$)/.test(name);

/** Why this import is refused, as a message id, if it is. */
function refusal(importer, source, isTypeOnly) {
  const target = nameOfImport(source, importer);
  const from = nameOfFile(importer);
  const own = packageOf(from);
  const row = TABLE[own.startsWith('mf-') ? 'mf-*' : own];
  if (target === undefined || row === undefined) return undefined;
  // The root manifest holds the product's version.
  if (target === 'package.json') return undefined;
  if (source.startsWith('.') && packageOf(target) !== own) return 'escape';

  const isShipped = importer.startsWith(path.join(ROOT, own, 'src', path.sep)) && !isForTests(from);
  if (isShipped && isForTests(target)) return 'forbidden';
  if (isWithin(from, 'shared-sdk/contract') && isWithin(target, 'shared-sdk/contract'))
    return undefined;
  const entries = [...(isShipped ? [] : OUTSIDE_THE_PRODUCT), ...row, [own, 'all']];
  const access = entries.find(([part]) => isWithin(target, part))?.[1];
  if (access === undefined) return 'forbidden';
  return access === 'types' && !isTypeOnly ? 'typesOnly' : undefined;
}

module.exports = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      escape: '"{{source}}" leaves this package. Import another package by its name.',
      forbidden: 'This file may not import "{{source}}". See tooling/eslint/importTable.cjs.',
      typesOnly: 'This file may import only types from "{{source}}". Use `import type`.',
    },
  },
  create(context) {
    function check(node, isTypeOnly) {
      const source = node?.value;
      if (typeof source !== 'string') return;
      const messageId = refusal(context.filename, source, isTypeOnly);
      if (messageId) context.report({ node, messageId, data: { source } });
    }
    return {
      ImportDeclaration: (node) => check(node.source, node.importKind === 'type'),
      'ExportNamedDeclaration, ExportAllDeclaration': (node) =>
        check(node.source, node.exportKind === 'type'),
      ImportExpression: (node) => check(node.source, false),
      TSImportType: (node) => check(node.source, true),
      'CallExpression[callee.name="require"]': (node) => check(node.arguments[0], false),
    };
  },
};
